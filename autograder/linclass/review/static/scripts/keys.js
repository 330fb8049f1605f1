// The keyboard, and the legend of it. A binding is { keys, shown, label, help, run }.
// One with no label is listed only under "?".

import { isDialogOpen, tell } from "./dialogs.js";
import { $, h, isTyping } from "./dom.js";

let bindings = [];

export const DIGITS = [..."123456789"];

export function bindKeys(list) {
  bindings = [...list, { keys: ["?"], label: "All keys", run: showHelp }];
  const entries = bindings.filter((one) => one.label);
  $(".legend").replaceChildren(...entries.map((one) => h("span", {}, cap(one), " ", one.label)));
}

const cap = (binding) => h("kbd", {}, binding.shown ?? binding.keys[0].toUpperCase());

function showHelp() {
  const rows = bindings.map((one) => [h("dt", {}, cap(one)), h("dd", {}, one.help ?? one.label)]);
  tell("Keys", h("dl", { class: "keys" }, rows.flat()));
}

function keyOf(event) {
  // A French keyboard needs Shift for its digits.
  const digit = !event.shiftKey && /^Digit(\d)$/.exec(event.code);
  return digit ? digit[1] : event.key.toLowerCase();
}

document.addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const isUndo = key === "z" && !event.shiftKey;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
  if (event.defaultPrevented || isDialogOpen() || isTyping(event.target)) return;
  if (key === "enter" && event.target.matches("a, button, summary")) return;
  const binding = bindings.find((one) => one.keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (!event.repeat) binding.run(key);
});
