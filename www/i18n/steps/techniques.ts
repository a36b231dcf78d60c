/** Each technique's name, and its idea in words that hold for any grid and so give nothing away. */
import classic from "#messages/techniques";
import variants from "#messages/variant-techniques";
import type { VariantTechnique } from "../../api/variant-step.js";
import type { Geometry } from "../../puzzle/geometry.js";
import type { Phrase } from "../phrase.js";
import { Names } from "./names.js";

const FOR_CLASSIC = { ...variants, ...classic };
/** A few ideas are told without boxes, where there is more to the rules than those. */
const FOR_VARIANTS = { ...classic, ...variants };

export const techniqueName = (technique: VariantTechnique): Phrase => FOR_CLASSIC[technique]();

export function techniqueIdea(technique: VariantTechnique, geometry?: Geometry): Phrase {
  const isClassic = !geometry || new Names(geometry).rules === "classic";
  return (isClassic ? FOR_CLASSIC : FOR_VARIANTS)[`${technique}-idea`]();
}
