import { photoJobs } from "./photo-jobs.js";
import { type Reply, serve } from "./protocol.js";

serve(photoJobs((fraction) => postMessage({ kind: "progress", fraction } satisfies Reply)));
