import { setImmediate as nextTurn } from "node:timers/promises";

/** A world's messages and timers, in the order that they fall due. Time leaps over every wait, so none costs any. */
export class Clock {
  #tasks = [];
  #lastId = 0;
  /** Milliseconds leapt so far. */
  elapsed = 0;

  schedule(owner, delay, run) {
    const task = { id: ++this.#lastId, owner, due: this.elapsed + delay, run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    return task.id;
  }

  cancel(test) {
    this.#tasks = this.#tasks.filter((task) => !test(task));
  }

  /** Runs what falls due in the next `span` milliseconds, until `isDone`. Promises settle between tasks. */
  async run(span, isDone = () => false) {
    const end = this.elapsed + span;
    for (await nextTurn(); !isDone() && this.#tasks[0]?.due <= end; await nextTurn()) {
      const task = this.#tasks.shift();
      this.elapsed = Math.max(this.elapsed, task.due);
      task.run();
    }
  }
}
