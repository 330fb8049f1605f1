// Showing the screen that the address names. The server renders each one.

import { get } from "./api.js";
import { $, h, rendered } from "./dom.js";
import { isEdited } from "./forms.js";

let shown = { address: null, html: "" };

export function place() {
  const [, path = "questions", query = ""] = /^#\/([a-z]+)(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query) };
}

export async function showPage({ isRefresh = false, sentForm = null } = {}) {
  const { path, query } = place();
  const address = `/pages/${path}?${query}`;
  const page = await get(address).catch(explain);
  const main = $("main");
  const isSame = address === shown.address;
  if (!(isRefresh && isSame && page.html === shown.html)) {
    const restore = isSame ? remember(main, sentForm) : startAtTop;
    main.replaceChildren(page.html ? rendered(page.html) : page.element);
    restore(main);
  }
  shown = { address, html: page.html };
  Object.assign(main.dataset, { seen: page.seen, run: page.run });
  document.title = `${$("h1", main).textContent} · linclass review`;
  for (const link of document.querySelectorAll(".bar nav a")) {
    link.ariaCurrent = link.dataset.pages.split(" ").includes(path) ? "page" : null;
  }
  for (const time of main.querySelectorAll("time")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dateTime).toLocaleString([], style);
  }
}

function explain(error) {
  const text = [h("h1", {}, "This page cannot be shown"), h("p", {}, error.message)];
  return { element: h("div", { class: "page" }, h("header", {}, text)) };
}

function startAtTop(main) {
  main.scrollTop = 0;
  ($("[autofocus]", main) ?? main).focus();
}

// The focus and the scroll position outlast a refresh, and so do forms with unsent changes.
function remember(main, sentForm) {
  const controls = () => [...main.querySelectorAll("a, button, input, select, summary")];
  const [position, top] = [controls().indexOf(document.activeElement), main.scrollTop];
  const unsent = [...main.querySelectorAll("form[id]")].filter((f) => f !== sentForm && isEdited(f));
  return () => {
    for (const form of unsent) document.getElementById(form.id)?.replaceWith(form);
    (controls()[position] ?? main).focus({ preventScroll: true });
    main.scrollTop = top;
  };
}
