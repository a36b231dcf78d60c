import FilesWorker from "../../worker/files.worker.js?worker";
import { Runner } from "../../worker/runner.js";
import { lazy } from "../lazy.js";

export type FileRunner = Runner<typeof import("../../worker/file-jobs.js")>;

const loadJobs = lazy(() => import("../../worker/file-jobs.js"));

/** Its worker starts on first use. */
export const fileRunner = (): FileRunner => new Runner(() => new FilesWorker(), loadJobs);
