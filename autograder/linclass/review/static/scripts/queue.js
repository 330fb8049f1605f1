// Actions run one at a time and in order, so a fast typist's keys each meet the right answer.

import { tell } from "./dialogs.js";
import { $ } from "./dom.js";

const waiting = [];
let isRunning = false;

export const isBusy = () => isRunning;

export const hasWaiting = () => waiting.length > 0;

// Keys that were typed ahead assumed that all would go well.
export function dropWaiting() {
  waiting.length = 0;
}

export async function enqueue(action) {
  waiting.push(action);
  if (isRunning) return;
  isRunning = true;
  $("main").dataset.busy = "";
  while (waiting.length) {
    try {
      await waiting.shift()();
    } catch (error) {
      dropWaiting();
      await tell("That did not work", error.message);
    }
  }
  isRunning = false;
  document.dispatchEvent(new Event("idle"));
  delete $("main").dataset.busy;
}
