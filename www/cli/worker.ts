import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { perform } from "./tasks.js";

if (parentPort) {
  for await (const [task] of on(parentPort, "message")) {
    const report = await perform(task, workerData);
    const bytes = report.output.filter((part) => typeof part !== "string");
    parentPort.postMessage(
      report,
      bytes.map(({ buffer }) => buffer as ArrayBuffer),
    );
  }
}
