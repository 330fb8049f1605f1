// The comment, which saves itself, and earlier comments to use again.

import { $, h } from "../dom.js";

const PAUSE_MILLISECONDS = 700;
const MAX_SUGGESTIONS = 5;

export class CommentBox {
  #field = $("#comment");
  #list = $("#suggestions");
  #earlier = [];
  #matches = [];
  #chosen = -1;
  #timer;
  #sent = "";

  constructor({ onSave, onDone }) {
    Object.assign(this, { onSave, onDone });
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), PAUSE_MILLISECONDS);
      this.#suggest();
    });
    this.#field.addEventListener("blur", () => this.save());
    this.#field.addEventListener("keydown", (event) => this.#press(event));
  }

  get isUnsaved() {
    return this.#field.value.trim() !== this.#sent;
  }

  focus() {
    this.#field.focus();
  }

  offer(earlier) {
    this.#earlier = earlier;
    this.#suggest();
  }

  // What the grader has typed and not yet saved stays.
  show(comment) {
    if (!this.isUnsaved && comment !== this.#sent) this.restore(comment, comment);
  }

  clear() {
    this.restore("", "");
  }

  restore(text, stored) {
    this.#field.value = text;
    this.#sent = stored;
    this.#suggest();
  }

  save() {
    clearTimeout(this.#timer);
    if (!this.isUnsaved) return;
    this.#sent = this.#field.value.trim();
    this.onSave(this.#sent);
  }

  #press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && this.#matches.length) {
      this.#choose(Math.max(-1, Math.min(this.#chosen + step, this.#matches.length - 1)));
    } else if (event.key === "Enter" && !event.shiftKey) {
      this.#use(this.#matches[this.#chosen] ?? this.#field.value);
    } else if (event.key === "Escape") {
      this.onDone();
    } else {
      return;
    }
    event.preventDefault();
  }

  #use(text) {
    this.#field.value = text;
    this.save();
    this.#suggest();
    this.onDone();
  }

  #suggest() {
    const typed = this.#field.value.trim();
    const words = typed.toLowerCase().split(/\s+/);
    const fits = (text) => text !== typed && words.every((one) => text.toLowerCase().includes(one));
    this.#matches = this.#earlier.filter(fits).slice(0, MAX_SUGGESTIONS);
    const option = (text, position) => {
      const attributes = { id: `suggestion-${position}`, role: "option", tabindex: -1, title: text };
      // With the focus left in the box, half a comment is not saved on the way.
      const mousedown = (event) => event.preventDefault();
      const click = () => this.#use(text);
      return h("button", { ...attributes, class: "quiet", mousedown, click }, text);
    };
    this.#list.replaceChildren(...this.#matches.map(option));
    this.#list.hidden = !this.#matches.length;
    this.#choose(-1);
  }

  #choose(position) {
    this.#chosen = position;
    [...this.#list.children].forEach((option, n) => (option.ariaSelected = n === position));
    this.#list.children[position]?.scrollIntoView({ block: "nearest" });
    if (position < 0) this.#field.removeAttribute("aria-activedescendant");
    else this.#field.setAttribute("aria-activedescendant", `suggestion-${position}`);
  }
}
