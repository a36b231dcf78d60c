/** Spreads tasks over a worker for each core. A worker starts only when the others are busy. */
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Options } from "./options.js";
import { perform, type Report, type Task } from "./tasks.js";

interface Hand {
  readonly worker: Worker;
  /** A worker answers in the order in which it was asked. */
  readonly waiting: { resolve(report: Report): void; reject(error: unknown): void }[];
}

export class Pool {
  readonly size = availableParallelism();
  readonly #options: Options;
  readonly #script: URL;
  readonly #hands: Hand[] = [];
  #isFirst = true;

  constructor(script: URL, options: Options) {
    this.#script = script;
    this.#options = options;
  }

  run(task: Task): Promise<Report> {
    // Most runs are one small task, which is done before a worker could have started.
    const staysHere = this.#isFirst && !("piece" in task);
    this.#isFirst = false;
    if (staysHere) return perform(task, this.#options);
    const [idlest] = this.#hands.sort((a, b) => a.waiting.length - b.waiting.length);
    const hand =
      idlest && (idlest.waiting.length === 0 || this.#hands.length === this.size)
        ? idlest
        : this.#hire();
    hand.worker.postMessage(task, "piece" in task ? [task.piece.bytes.buffer] : []);
    return new Promise((resolve, reject) => hand.waiting.push({ resolve, reject }));
  }

  #hire(): Hand {
    const hand: Hand = {
      worker: new Worker(this.#script, { workerData: this.#options }),
      waiting: [],
    };
    hand.worker.on("message", (report: Report) => hand.waiting.shift()?.resolve(report));
    hand.worker.on("error", (error) => hand.waiting.shift()?.reject(error));
    this.#hands.push(hand);
    return hand;
  }
}
