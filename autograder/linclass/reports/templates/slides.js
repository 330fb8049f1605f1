"use strict";
const slides = [...document.querySelectorAll("section")];
let current = 0;
let notesWindow = null;

function show(position) {
  current = Math.max(0, Math.min(slides.length - 1, position));
  slides.forEach((slide, each) => slide.classList.toggle("current", each === current));
  history.replaceState(null, "", `#${current + 1}`);
  fit();
  writeNotes();
}

// Fonts differ between computers, so text that would run off its slide shrinks until it fits.
function fit() {
  const scale = Math.min(innerWidth / 1280, innerHeight / 720);
  document.documentElement.style.setProperty("--scale", scale);
  const text = slides[current].querySelector(".text");
  const overflows = () =>
    text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1;
  text.style.fontSize = "";
  for (let percent = 95; percent >= 50 && overflows(); percent -= 5) {
    text.style.fontSize = `${percent}%`;
  }
}

function writeNotes() {
  if (!notesWindow || notesWindow.closed) return;
  const [slide, next] = slides.slice(current);
  const { body } = notesWindow.document;
  body.style.cssText = "font: 20px/1.5 system-ui, sans-serif; margin: 1.5em";
  body.innerHTML =
    slide.querySelector("h2").outerHTML +
    (slide.querySelector("template")?.innerHTML ?? "") +
    (next ? `<hr>Next: ${next.querySelector("h2").innerHTML}` : "");
}

function openNotes() {
  if (!document.querySelector("template")) return;
  notesWindow = open("", "notes", "width=640,height=560");
  if (notesWindow) notesWindow.onkeydown = onKey;
  writeNotes();
}

function moveSlider(steps) {
  const slider = slides[current].querySelector("input[type=range]");
  slider?.stepUp(steps);
  slider?.dispatchEvent(new Event("input"));
}

const forward = () => show(current + 1);
const back = () => show(current - 1);
const keys = {
  arrowright: forward,
  pagedown: forward,
  " ": forward,
  arrowleft: back,
  pageup: back,
  home: () => show(0),
  end: () => show(slides.length - 1),
  arrowup: () => moveSlider(1),
  arrowdown: () => moveSlider(-1),
  a: () => slides[current].querySelector("details")?.toggleAttribute("open"),
  n: openNotes,
};

function onKey(event) {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

const showAddressed = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
addEventListener("keydown", onKey);
addEventListener("resize", fit);
addEventListener("toggle", fit, true);
addEventListener("hashchange", showAddressed);
for (const button of document.querySelectorAll("footer button")) {
  button.onclick = () => show(current + Number(button.dataset.step));
}
showAddressed();
