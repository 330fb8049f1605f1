// The box for a typed score, which is saved when the grader leaves it.

import { $ } from "../dom.js";

export class PointsBox {
  #field = $("#points");
  #isEdited = false;

  constructor({ onSave, onDone }) {
    this.#field.addEventListener("input", () => (this.#isEdited = true));
    this.#field.addEventListener("blur", () => {
      if (this.#isEdited) onSave(this.#field.value);
      this.#isEdited = false;
    });
    this.#field.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#isEdited = false;
      if (key === "Escape" || key === "Enter") onDone();
    });
  }

  focus() {
    this.#field.focus();
    this.#field.select();
  }

  show(points) {
    const text = String(points ?? "");
    if (this.#isEdited || this.#field.value === text) return;
    this.#field.value = text;
    if (document.activeElement === this.#field) this.#field.select();
  }
}
