// The dialog in which a question's points and rubric items are edited.

import { get } from "../api.js";
import { change } from "../changes.js";
import { show } from "../dialogs.js";
import { $, h } from "../dom.js";

const HELP =
  "Items add up from 0. If no item earns points, negative items deduct from full points. Students " +
  "read the items that they were given. Editing or removing an item regrades everyone who has it.";

export async function editRubric(question, place, onClose) {
  const { seen, possible, items } = await get(`/rubric?${new URLSearchParams({ question })}`);
  const list = h("div", { class: "stack" }, items.map(itemRow));
  const worth = h("input", { class: "number", inputmode: "decimal", value: possible });
  const problem = h("p", { class: "problem", role: "alert" });
  const add = () => $("textarea", list.appendChild(itemRow())).focus();
  const close = () => list.closest("dialog").close();
  let isSaving = false;

  async function submit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    const body = { question, seen, possible: worth.value, items: [...list.children].map(read) };
    try {
      await change("/rubric", body, place);
      close();
    } catch (error) {
      problem.textContent = error.message;
    }
    isSaving = false;
  }

  const form = h(
    "form",
    { submit },
    h("h2", {}, `Rubric of ${question}`),
    h("p", { class: "soft" }, HELP),
    h("label", { class: "row" }, "The question is worth", worth, "points."),
    list,
    problem,
    h(
      "div",
      { class: "buttons" },
      h("button", { type: "button", click: add }, "Add an item"),
      h("span", { class: "grow" }),
      h("button", { type: "button", click: close }, "Cancel"),
      h("button", { class: "primary" }, "Save rubric"),
    ),
  );
  show("Edit the rubric", { class: "roomy" }, form).then(onClose);
  if (!items.length) list.append(itemRow());
}

function itemRow({ id = "", text = "", points = "", uses = 0 } = {}) {
  const keydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  const remove = h("button", { type: "button", class: "quiet", click: () => row.remove() }, "Remove");
  const row = h(
    "div",
    { class: "item-form", "data-id": id },
    h("input", { "aria-label": "Item’s points", inputmode: "decimal", value: points, placeholder: 0 }),
    h("textarea", { "aria-label": "Item’s text", rows: 2, keydown }, text),
    h("div", {}, remove, h("div", { class: "soft uses" }, `${uses} given`)),
  );
  return row;
}

const read = (row) => ({
  id: row.dataset.id,
  text: $("textarea", row).value,
  points: $("input", row).value,
});
