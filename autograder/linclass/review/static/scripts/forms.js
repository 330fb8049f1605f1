// Forms with data-post are sent as JSON, and their problems appear within them.

import { change } from "./changes.js";
import { choose, tell } from "./dialogs.js";
import { $, h, rendered, toast } from "./dom.js";

// Gives whether the page is now out of date.
export async function submit(form, button) {
  const question = button?.dataset.confirm;
  const choices = { no: "Cancel", yes: button?.textContent };
  if (question && (await choose(button.textContent, question, choices)) !== "yes") return false;
  const body = { seen: $("main").dataset.seen, ...Object.fromEntries(new FormData(form, button)) };
  try {
    const reply = await change(form.dataset.post, body);
    if (reply?.html) await tell(reply.title, rendered(reply.html));
    if (reply?.message) toast(reply.message);
    return true;
  } catch (error) {
    if (error.status !== 400 || !form.matches(".form")) throw error;
    $(".problem", form)?.remove();
    form.append(h("p", { class: "problem", role: "alert" }, error.message));
    return false;
  }
}

export const isEdited = (form) =>
  [...form.querySelectorAll("input, textarea")].some((field) =>
    field.type === "checkbox"
      ? field.checked !== field.defaultChecked
      : field.value !== field.defaultValue,
  );

export async function copy(field) {
  field.select();
  await navigator.clipboard.writeText(field.value);
}
