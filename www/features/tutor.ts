import { lazy } from "./lazy.js";

/** The tutor on this thread: for work that comes in small slices, or where no worker can start. */
export const loadTutor = lazy(() => import("../worker/tutor-jobs.js"));
