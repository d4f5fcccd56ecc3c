// One queue holds every timer and every message on a wire. It runs them in order, and skips the waits between them.

interface Task {
  due: number;
  isLong: boolean;
  run: () => void;
}

/** A timer this long, such as a notification's lifetime, fires only when a test lets that time pass. */
const LONG_MS = 1000;

const MOST_TASKS = 100_000;

let elapsed = 0;

// Records are ordered by their time, so the skipped waits must show in it.
const realNow = Date.now;
Date.now = () => realNow() + elapsed;

const nextTurn = () => new Promise((turn) => setImmediate(turn));

export class Clock {
  #tasks: Task[] = [];
  #running: Promise<void> | undefined;

  after(ms: number, run: () => void) {
    const task = { due: elapsed + ms, isLong: ms >= LONG_MS, run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    void this.rest();
    return task;
  }

  cancel(task: Task) {
    this.#tasks = this.#tasks.filter((other) => other !== task);
  }

  /** Resolves when nothing but long timers is left. */
  rest() {
    return (this.#running ??= this.#run());
  }

  async pass(ms: number) {
    await this.rest();
    for (const task of this.#tasks) task.isLong &&= task.due > elapsed + ms;
    await this.rest();
  }

  async #run() {
    for (let count = 0; count < MOST_TASKS; count++) {
      // As in a browser, all the promises that one task sets off settle before the next task.
      await nextTurn();
      const index = this.#tasks.findIndex(({ isLong }) => !isLong);
      if (index < 0) return void (this.#running = undefined);
      const [task] = this.#tasks.splice(index, 1);
      elapsed = Math.max(elapsed, task.due);
      task.run();
    }
    throw new Error("The table never comes to rest.");
  }
}
