// Saving a change, settling a clash, and undoing.

import { save } from "./api.js";
import { choose } from "./dialogs.js";
import { toast } from "./dom.js";
import { dropWaiting } from "./queue.js";

const made = [];

// Gives the server's reply, or null if the grader let someone else's change stand.
// `place` is the address at which undoing it can be seen.
export async function change(path, body, place = location.hash) {
  try {
    const reply = await save(path, body);
    if (reply.change) made.push({ change: reply.change, place });
    return reply;
  } catch (error) {
    if (!error.clash || path === "/undo") throw error;
    dropWaiting();
    const choices = { theirs: "Keep theirs", mine: "Replace with mine" };
    const choice = await choose("Someone else changed this first", error.clash, choices);
    if (choice !== "mine") return null;
    return change(path, { ...body, accepted: error.revision }, place);
  }
}

// Gives the address of what was undone.
export async function undo() {
  const last = made.pop();
  if (!last) return toast("There is nothing to undo in this tab.");
  try {
    toast((await save("/undo", { change: last.change })).message);
  } catch (error) {
    if (!error.clash) made.push(last);
    throw error;
  }
  return last.place;
}
