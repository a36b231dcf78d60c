import { serve } from "./protocol.js";
import * as jobs from "./tutor-jobs.js";

serve(jobs);
