// The rubric items, the score and the progress, as the server last gave them.

import { $, h, points, rendered } from "../dom.js";

export function showRubric(rubric, onToggle) {
  const list = $("#items");
  const signature = JSON.stringify(rubric);
  if (list.dataset.signature === signature) return;
  list.dataset.signature = signature;
  list.replaceChildren(...rubric.map((item, position) => itemRow(item, position, onToggle)));
}

function itemRow(item, position, onToggle) {
  const sign = item.points < 0 ? "minus" : !item.points && "zero";
  const button = h(
    "button",
    { class: "item", "data-item": item.id, click: () => onToggle(item.id) },
    position < 9 ? h("kbd", {}, position + 1) : h("span"),
    h("div", { class: "prose" }, rendered(item.html)),
    h("b", { class: sign }, item.points > 0 && "+", points(item.points)),
  );
  return h("li", {}, button);
}

export function showScore({ score, worth }, possible) {
  for (const button of document.querySelectorAll("[data-item]")) {
    button.ariaPressed = score.items.includes(button.dataset.item);
  }
  $("#score").textContent = `${worth === null ? "–" : points(worth)} / ${points(possible)}`;
}

export function showProgress({ done, total }) {
  Object.assign($("#progress"), { max: total || 1, value: done });
  $("#progress-text").textContent = `${done} of ${total} graded`;
}
