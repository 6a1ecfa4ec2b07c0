// The page's end of a worker. C code cannot be interrupted, so to cancel is to end the worker.
/** @import { Answers } from "./answers.js" */
import { byId } from "./dom.js";

const code = Uint8Array.from(atob(byId("engine").textContent), (byte) => byte.charCodeAt(0));
const script = URL.createObjectURL(
  new Blob([byId("worker").textContent], { type: "text/javascript" }),
);

/** What a request is rejected with once nobody wants its answer. */
export class Cancelled extends Error {}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (answer: any) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** @type {(share: number) => void} */
  onProgress = () => {};

  /** False if the next request goes to a new worker, which knows nothing. */
  get isRunning() {
    return this.#worker !== undefined;
  }

  /**
   * Requests are answered in order. A refusal rejects with the C code's message.
   * @template {keyof Answers} Name
   * @param {Name} name
   * @param {(string | number)[]} words
   * @returns {Promise<Answers[Name]>}
   */
  ask(name, ...words) {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage([name, ...words.map(String)]);
      this.#waiting.push({ resolve, reject });
    });
  }

  /** @param {Error} reason */
  stop(reason = new Cancelled()) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #start() {
    const worker = new Worker(script);
    worker.onerror = () => this.stop(new Error("this browser would not start the engine"));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("crash" in data) this.stop(new Error(`the engine failed (${data.crash})`));
      else if ("error" in data.answer) this.#waiting.shift()?.reject(new Error(data.answer.error));
      else this.#waiting.shift()?.resolve(data.answer);
    };
    worker.postMessage(code);
    return worker;
  }
}

export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6);
}

/**
 * Waits, and rejects if the signal was aborted meanwhile.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
