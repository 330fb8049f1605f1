// A student's whole notebook, and a plot at full size.

import { get } from "./api.js";
import { showWide } from "./dialogs.js";
import { $, rendered } from "./dom.js";

export async function showNotebook(owner, question = "") {
  const { title, html } = await get(`/notebook?${new URLSearchParams({ owner, question })}`);
  showWide(title, rendered(html), "n");
  $("dialog [data-start]")?.scrollIntoView();
}

export function showPlot(image) {
  showWide(image.alt, image.cloneNode());
}
