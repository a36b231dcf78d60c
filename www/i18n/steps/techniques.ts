/** Each technique's name, and its idea in words that hold for any grid and so give nothing away. */
import say from "#messages/techniques";
import type { Technique } from "../../api/step.js";
import type { Phrase } from "../phrase.js";

export const techniqueName = (technique: Technique): Phrase => say[technique]();

export const techniqueIdea = (technique: Technique): Phrase => say[`${technique}-idea`]();
