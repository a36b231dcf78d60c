import VariantsWorker from "../worker/variants.worker.js?worker";

/** Only the page imports this. An element has no file to start a worker from. */
export const spawnVariantsWorker = (): Worker => new VariantsWorker();
