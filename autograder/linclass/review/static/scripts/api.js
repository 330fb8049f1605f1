// Requests to the server. "Saved" appears only after it has said that a change is on disk.

import { $ } from "./dom.js";
import { areNamesShown, secret, tab } from "./session.js";

export class Refusal extends Error {
  constructor(status, { message, ...details }) {
    super(message);
    Object.assign(this, details, { status });
  }
}

const UNREACHABLE = "The server does not answer. Check that linclass review is still running.";
const STATES = { saving: "Saving…", saved: "Saved", failed: "Not saved" };

async function send(path, { patience = 60_000, ...rest } = {}) {
  const headers = {
    Authorization: `Bearer ${secret}`,
    "Content-Type": "application/json",
    "X-Names": areNamesShown() ? "shown" : "hidden",
    "X-Tab": tab,
  };
  let response, reply;
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(`/api${path}`, { headers, signal, ...rest });
    reply = await response.json();
  } catch {
    throw new Refusal(0, { message: UNREACHABLE });
  }
  if (!response.ok) throw new Refusal(response.status, reply);
  return reply;
}

export const get = (path) => send(path);

export const post = (path, body = {}, options = {}) =>
  send(path, { method: "POST", body: JSON.stringify(body), ...options });

export async function save(path, body) {
  showState("saving");
  try {
    const reply = await post(path, body);
    showState("saved");
    return reply;
  } catch (error) {
    showState("failed");
    throw error;
  }
}

function showState(state) {
  $("#saving").dataset.state = state;
  $("#saving").textContent = STATES[state];
}
