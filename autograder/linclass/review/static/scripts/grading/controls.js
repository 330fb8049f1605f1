// The keys of the grading screen. A button with data-press does what its key does.

import { $ } from "../dom.js";
import { DIGITS } from "../keys.js";
import { full, nothing, toggled } from "./scores.js";
import { focusAnswer } from "./screen.js";

export function gradingControls(screen) {
  const item = (key) =>
    screen.score((score, state) => {
      const chosen = state.rubric[key - 1];
      return chosen && toggled(score, chosen.id, state);
    });
  const bindings = [
    { keys: DIGITS, shown: "1–9", label: "Item", help: "Apply or remove an item", run: item },
    { keys: ["f"], label: "Full points", run: () => screen.score(full) },
    { keys: ["0"], label: "No points", run: () => screen.score(nothing) },
    { keys: ["enter"], shown: "Enter", label: "Next ungraded", run: () => screen.next() },
    { keys: ["arrowleft"], shown: "←", label: "Back", run: () => screen.step(-1) },
    { keys: ["arrowright"], shown: "→", label: "Forward", run: () => screen.step(1) },
    {
      keys: ["c"],
      label: "Comment",
      help: "Comment. ↓ picks an earlier one, and Enter finishes",
      run: () => screen.comment.focus(),
    },
    { keys: ["p"], help: "Type the points", run: () => screen.points.focus() },
    { keys: ["n"], label: "Notebook", run: () => screen.showNotebook() },
    { keys: ["e"], label: "Edit rubric", run: () => screen.editRubric() },
    { keys: ["a"], help: "Grade this student apart from the group", run: () => screen.gradeApart() },
    { keys: ["k"], help: "Keep the score of an answer that changed", run: () => screen.keepEarlier() },
  ];
  $(".grading").addEventListener("click", ({ target, detail }) => {
    const key = target.closest("[data-press]")?.dataset.press;
    if (key) bindings.find((one) => one.keys.includes(key)).run(key);
    // After a click, Enter must mean "next" again and not press the same button.
    if (detail && target.closest("button, summary")) focusAnswer();
  });
  return bindings;
}
