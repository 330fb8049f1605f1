// Grading one question: the answer that this tab holds, and what can be done to it.

import { post } from "../api.js";
import { change } from "../changes.js";
import { isDialogOpen, tell } from "../dialogs.js";
import { $, rendered, toast } from "../dom.js";
import { dropWaiting, enqueue } from "../queue.js";
import { showNotebook } from "../viewers.js";
import { CommentBox } from "./comment_box.js";
import { PointsBox } from "./points_box.js";
import { editRubric } from "./rubric_editor.js";
import { showProgress, showRubric, showScore } from "./rubric_panel.js";
import { toggled, typed } from "./scores.js";

const CHANGED = "The class was graded again, and this answer, or one in its group, is different now.";

export class GradingScreen {
  #answer = null; // null when none is left to hand out
  #state = null; // the question's rubric, points and progress
  #behind = [];
  #ahead = [];
  #isLeft = false;

  constructor(question) {
    this.question = question;
    this.comment = new CommentBox({
      onSave: (text) => enqueue(() => this.#saveComment(text)),
      onDone: focusAnswer,
    });
    this.points = new PointsBox({
      onSave: (text) => this.score((score) => typed(score, text)),
      onDone: focusAnswer,
    });
  }

  // What the keys do. Each takes its turn in the queue.

  score(make) {
    this.#act(async () => {
      const score = this.#answer ? make(this.#answer.score, this.#state) : undefined;
      if (score !== undefined) await this.#save({ score });
    });
  }

  keepEarlier() {
    this.#act(() => this.#answer?.earlier && this.#save(this.#answer.earlier));
  }

  next() {
    this.#move(() => {
      if (this.#answer?.worth === null) toast("Skipped. That answer has no score yet.");
      return this.#go({ after: this.#answer?.owner });
    });
  }

  // Along the answers that this tab has shown, and past their ends in reading order.
  step(step) {
    this.#move(async () => {
      const [from, to] = step < 0 ? [this.#behind, this.#ahead] : [this.#ahead, this.#behind];
      const here = this.#spot();
      await this.#open(from.pop() ?? { owner: here.owner, step });
      if (here.owner && here.owner !== this.#answer?.owner) to.push(here);
    });
  }

  gradeApart() {
    this.#act(() => this.#answer && this.#open({ owner: this.#answer.owner, alone: true }));
  }

  showNotebook() {
    this.#act(() => this.#answer && showNotebook(this.#answer.owner, this.question));
  }

  editRubric() {
    this.#act(() => editRubric(this.question, this.#address(), () => this.#act(() => this.reload())));
  }

  // What the rest of the app calls, from within the queue.

  async start(query) {
    // After a reload or the browser's Back button, the tab is at the answer that it had.
    await this.#open(history.state?.spot ?? spotIn(query)).catch((error) => {
      if (error.status !== 404) throw error;
      toast(error.message);
      return this.#open({});
    });
  }

  async leave() {
    this.#isLeft = true;
    await post("/release").catch(() => {}); // the lease then runs out by itself
  }

  async reload() {
    const before = this.#answer;
    await this.#open(this.#spot());
    if (before && before.stamps[before.owner] !== this.#answer.stamps[before.owner]) {
      await this.#announceChange("");
    }
  }

  // Gives false if the address is on another screen.
  async returnTo(address) {
    const query = new URLSearchParams(address.split("?")[1]);
    if (!address.startsWith("#/grade?") || query.get("question") !== this.question) return false;
    await this.#go(spotIn(query));
    return true;
  }

  holding() {
    return { question: this.question, stamps: this.#answer?.stamps ?? {} };
  }

  // The score is left as the grader saw it, so that changing it shows a clash.
  async follow({ state, holder, hasChanged }) {
    if (!state || isDialogOpen()) return;
    if (hasChanged) return this.#replaceChanged("");
    const terms = (one) => JSON.stringify([one?.rubric, one?.possible]);
    const isEdited = this.#state && terms(state) !== terms(this.#state);
    if (isEdited) toast("The rubric was edited.");
    if (isEdited || (!this.#answer && state.done !== this.#state?.done)) return this.reload();
    this.#showState(state);
    showHolder(holder);
  }

  // Only once the queue is empty, since what was typed ahead belongs to a later answer.
  fillBoxes() {
    this.comment.show(this.#answer?.comment ?? "");
    this.points.show(this.#answer?.score.points);
  }

  #act(action) {
    this.comment.save();
    enqueue(() => this.#isLeft || action());
  }

  #move(action) {
    this.#act(action);
    this.comment.clear();
  }

  async #saveComment(comment) {
    try {
      if (this.#answer) await this.#save({ comment });
    } catch (error) {
      this.comment.restore(comment, this.#answer.comment);
      throw error;
    }
  }

  async #save(fields) {
    const { stamps, seen, owner } = this.#answer;
    const body = { question: this.question, owner, stamps, seen, ...fields };
    try {
      const reply = await change("/grading/save", body, this.#address());
      if (!reply) return await this.reload();
      this.#answer = { ...this.#answer, ...reply.answer };
      $("#standing").replaceChildren(rendered(reply.standing));
      this.#showState(reply.state);
    } catch (error) {
      if (!error.hasChanged) throw error;
      await this.#replaceChanged("Your last change was for the earlier one, so it was not saved.");
    }
  }

  async #replaceChanged(consequence) {
    await this.#open(this.#spot()).catch(() => this.#open({}));
    await this.#announceChange(consequence);
  }

  async #announceChange(consequence) {
    dropWaiting();
    this.comment.clear();
    await tell("This answer has changed", `${CHANGED} ${consequence}`);
  }

  async #go(spot) {
    const here = this.#spot();
    await this.#open(spot);
    if (here.owner && here.owner !== this.#answer?.owner) this.#behind.push(here);
    this.#ahead = [];
  }

  async #open(spot) {
    const reply = await post("/grading/open", { question: this.question, ...spot });
    const card = $("#answer");
    if (card.dataset.owner !== reply.answer?.owner) card.scrollTop = 0;
    this.#answer = reply.answer;
    card.replaceChildren(rendered(reply.html));
    card.dataset.owner = reply.answer?.owner ?? "";
    $("#judging").disabled = !reply.answer;
    this.comment.offer(reply.comments);
    this.#showState(reply.state);
    showHolder(reply.holder);
    if (location.hash.startsWith("#/grade?")) history.replaceState({ spot: this.#spot() }, "");
    if (!$("#judging").contains(document.activeElement) || !reply.answer) focusAnswer();
  }

  #showState(state) {
    this.#state = state;
    showRubric(state.rubric, (id) => this.score((score, terms) => toggled(score, id, terms)));
    showScore(this.#answer ?? { score: { items: [] }, worth: null }, state.possible);
    showProgress(state);
  }

  #spot() {
    return this.#answer ? { owner: this.#answer.owner, alone: this.#answer.isAlone } : {};
  }

  #address() {
    return `#/grade?${new URLSearchParams({ question: this.question, ...this.#spot() })}`;
  }
}

const spotIn = (query) => ({ owner: query.get("owner") ?? "", alone: query.get("alone") === "true" });

export const focusAnswer = () => $("#answer")?.focus({ preventScroll: true });

function showHolder(name) {
  const notice = $("#holder");
  if (!notice) return;
  notice.hidden = !name;
  const text = name && `${name} has this answer open. Press Enter for one of your own.`;
  if (notice.textContent !== text) notice.textContent = text;
}
