// Starts the app, and connects the address, the keys and the mouse to its parts.

import { post } from "./api.js";
import { undo } from "./changes.js";
import { isDialogOpen } from "./dialogs.js";
import { $, isTyping } from "./dom.js";
import { copy, isEdited, submit } from "./forms.js";
import { gradingControls } from "./grading/controls.js";
import { GradingScreen } from "./grading/screen.js";
import { DIGITS, bindKeys } from "./keys.js";
import { place, showPage } from "./pages.js";
import { enqueue, hasWaiting, isBusy } from "./queue.js";
import { areNamesShown, toggleNames } from "./session.js";
import { showNotebook, showPlot } from "./viewers.js";

const PULSE_MILLISECONDS = 2000;

let grading = null;

const everywhere = [
  { keys: ["z"], label: "Undo", run: () => act(undoLast) },
  { keys: ["i"], label: "Names", help: "Show or hide names", run: () => act(switchNames) },
  { keys: ["q"], label: "Questions", run: () => (location.hash = "#/questions") },
  { keys: ["/"], help: "Find a student", run: () => (location.hash = "#/students") },
];

function act(action) {
  grading?.comment.save();
  enqueue(action);
}

async function route() {
  await grading?.leave();
  grading = null;
  await showPage();
  const { query } = place();
  if ($(".grading")) grading = new GradingScreen(query.get("question"));
  bindKeys([...(grading ? gradingControls(grading) : pageBindings()), ...everywhere]);
  await grading?.start(query);
  await pulse();
}

function pageBindings() {
  const open = (key) => $(`[data-key="${key}"]`)?.click();
  return [
    $('[data-key="1"]') && { keys: DIGITS, shown: "1–9", label: "Grade a question", run: open },
    $('[data-key="n"]') && { keys: ["n"], label: "Notebook", run: open },
  ].filter(Boolean);
}

async function undoLast() {
  const address = await undo();
  if (address === undefined || (await grading?.returnTo(address))) return;
  if (address !== location.hash) history.pushState(null, "", address || "#/");
  await route();
}

async function switchNames() {
  toggleNames();
  labelNamesButton();
  await (grading ? grading.reload() : showPage());
}

function labelNamesButton() {
  $("#names").textContent = areNamesShown() ? "Hide names" : "Show names";
}

// Keeps this tab's answer reserved, and follows what other graders and `linclass grade` do.
async function pulse() {
  let status;
  try {
    status = await post("/pulse", { holding: grading?.holding() }, { patience: 10_000 });
  } catch (error) {
    return showTrouble(error.message);
  }
  showTrouble(status.trouble);
  $("#assignment").textContent = status.assignment;
  $("#grader").textContent = status.grader;
  $("#cases").textContent = status.cases;
  $("#cases").hidden = !status.cases;
  if (grading) return grading.follow(status);
  const { seen, run } = $("main").dataset;
  const isLive = $("[data-live]") && ($("[data-pending]") || `${status.seen}` !== seen);
  const isInUse = isTyping(document.activeElement) || [...document.forms].some(isEdited);
  if ((isLive || status.run !== run) && !isInUse && !isDialogOpen()) {
    await showPage({ isRefresh: true });
  }
}

function showTrouble(message) {
  if ($("#trouble").textContent !== message) $("#trouble").textContent = message;
  $("#trouble").hidden = !message;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.id === "names") {
    $("main").focus({ preventScroll: true }); // or Enter would press it again
    act(switchNames);
  }
  if (button.dataset.notebook) act(() => showNotebook(button.dataset.notebook, button.dataset.question));
  if (button.matches(".plots button")) showPlot($("img", button));
  if (button.matches(".link button")) {
    copy(button.previousElementSibling).then(() => (button.textContent = "Copied"));
  }
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.method === "dialog") return;
  event.preventDefault();
  if (form.dataset.go) {
    location.hash = `${form.dataset.go}?${new URLSearchParams(new FormData(form))}`;
  } else if (form.dataset.post) {
    act(async () => (await submit(form, submitter)) && showPage({ sentForm: form }));
  }
});

document.addEventListener("idle", () => grading?.fillBoxes());
addEventListener("hashchange", () => act(route));
addEventListener("pagehide", () => post("/release", {}, { keepalive: true }).catch(() => {}));
addEventListener("beforeunload", (event) => {
  if ($("#saving").dataset.state === "saving" || hasWaiting() || grading?.comment.isUnsaved) {
    event.preventDefault();
  }
});
setInterval(() => isBusy() || enqueue(pulse), PULSE_MILLISECONDS);
labelNamesButton();
enqueue(route);
