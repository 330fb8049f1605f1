// Modal dialogs. Each promise settles when its dialog closes, with the value of the button pressed.

import { $, h } from "./dom.js";

export const isDialogOpen = () => Boolean($("dialog[open]"));

export function show(title, attributes, ...content) {
  const dialog = h("dialog", { "aria-label": title, ...attributes }, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}

// The first choice is the safe one. It has the focus, and Escape gives no choice at all.
export function choose(title, content, choices) {
  const buttons = Object.entries(choices).map(([value, text], position) =>
    h("button", { value, class: !position && "primary", autofocus: !position }, text),
  );
  const body = [content].flat().map((part) => (part instanceof Node ? part : h("p", {}, part)));
  const footer = h("div", { class: "buttons" }, buttons);
  return show(title, {}, h("form", { method: "dialog" }, h("h2", {}, title), body, footer));
}

export const tell = (title, content) => choose(title, content, { ok: "OK" });

// Fills the window. `key` closes it, as Escape does.
export function showWide(title, content, key) {
  const close = (event) => event.target.closest("dialog").close();
  const keydown = (event) => {
    if (event.key.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.repeat) return;
    event.stopPropagation();
    close(event);
  };
  const button = h("button", { click: close }, "Close", h("kbd", {}, "Esc"));
  return show(
    title,
    { class: "wide", keydown },
    h("header", { class: "row" }, h("h2", { class: "grow" }, title), button),
    h("div", { tabindex: -1, autofocus: true }, content),
  );
}
