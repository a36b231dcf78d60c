/** What to draw for a step, as plain data. */
import type {
  Candidate,
  Claim,
  HouseSingleStep,
  Link,
  NakedSingleStep,
  TurbotStep,
  WingStep,
  WWingStep,
} from "../../api/step.js";
import type {
  VariantHouse as House,
  VariantOnlyStep,
  VariantStep,
} from "../../api/variant-step.js";
import {
  barredBlanks,
  cageAt,
  cellsIn,
  cellsOf,
  firstOf,
  housesOf,
  isVariantOnly,
  otherChoice,
  soleDigit,
  type Trail,
  trailsOf,
  turnsOnPivot,
} from "../../i18n/steps/evidence.js";
import type { Geometry } from "../../puzzle/geometry.js";
import { maskOf } from "../../puzzle/masks.js";

/** `on` and `off` are supposed; `gone` and `placed` are proved; `key` is part of the pattern. */
export type MarkTone = "key" | "on" | "off" | "gone" | "placed";

export interface Mark extends Candidate {
  readonly tone: MarkTone;
}

export interface Arrow {
  readonly from: Candidate;
  readonly to: Candidate;
  /** A strong link leads from off to on, and a weak one from on to off. */
  readonly strong: boolean;
  /** While a chain is walked, its last link is lit and the earlier ones are faint. */
  readonly emphasis?: "lit" | "faint";
}

export interface StepPicture {
  /** Where the reasoning starts. */
  readonly houses: readonly House[];
  /** Where its effect is felt. */
  readonly affected: readonly House[];
  readonly cells: readonly number[];
  /** The candidates shown in place of the pencil marks, as masks. */
  readonly candidates: Uint16Array;
  /** Where two are for one candidate, the later wins. */
  readonly marks: readonly Mark[];
  readonly arrows: readonly Arrow[];
  /** Filled cells that keep a digit out. */
  readonly blockers: readonly number[];
  /** Blanks that cannot take the digit, with the blocker that sees each, if any. */
  readonly barred: readonly { readonly cell: number; readonly by: number | undefined }[];
}

const toned = (candidates: readonly Candidate[], tone: MarkTone): Mark[] =>
  candidates.map(({ cell, digit }) => ({ cell, digit, tone }));

const supposed = ({ cell, digit, on }: Claim): Mark => ({ cell, digit, tone: on ? "on" : "off" });

const arrowsOf = ({ from, also, to }: Link<House>): Arrow[] =>
  [from, ...also].map((premise) => ({ from: premise, to, strong: to.on }));

function bare(step: VariantStep, geometry: Geometry): StepPicture {
  const candidates = candidatesShown(step, geometry);
  const nothing = { houses: [], affected: [], cells: [], marks: [], arrows: [] };
  return { ...nothing, blockers: [], barred: [], candidates };
}

/** Only those that the argument needs, so that the pattern stands out. */
function candidatesShown(step: VariantStep, geometry: Geometry): Uint16Array {
  const digit = soleDigit(step);
  // A digit that a sum gives outright needs no candidates at all.
  const isSum = ("cage" in step || "total" in step) && step.placements.length > 0;
  const digits = "blockers" in step || isSum ? 0 : digit ? maskOf(digit) : ~0;
  const cells = cellsShown(step, geometry);
  return Uint16Array.from(step.candidates, (mask, cell) =>
    !cells || cells.includes(cell) ? mask & digits : 0,
  );
}

function cellsShown(step: VariantStep, geometry: Geometry): readonly number[] | undefined {
  if ("digits" in step) return cellsIn(step.house, geometry);
  if ("cage" in step) return [...step.cells, ...cellsOf(step.eliminations)];
  return "innies" in step ? [...step.innies, ...step.outies] : undefined;
}

export function pictureOf(step: VariantStep, geometry: Geometry): StepPicture {
  const evidence = evidenceOf(step, geometry);
  return {
    ...bare(step, geometry),
    cells: cellsOf(step.pattern),
    ...evidence,
    marks: [
      // The pattern of a BUG is nearly the whole board, so only its extras stand out.
      ...toned(step.technique === "bug" ? [] : step.pattern, "key"),
      ...(evidence.marks ?? []),
      ...toned(step.eliminations, "gone"),
      ...toned(step.placements, "placed"),
    ],
  };
}

function evidenceOf(step: VariantStep, geometry: Geometry): Partial<StepPicture> {
  if (isVariantOnly(step)) return variantOnly(step);
  if ("blockers" in step) return single(step, geometry);
  if ("sides" in step) return turbot(step);
  if ("base" in step) {
    const { base, cover, singleIn } = step;
    return { houses: base, affected: singleIn ? [...cover, singleIn] : cover };
  }
  if ("escape" in step) {
    const { escape: way, extras, technique } = step;
    const partners = way.kind === "subset" ? way.cells : [];
    return {
      houses: way.kind === "subset" || way.kind === "locked-digit" ? [way.house] : [],
      cells: [...cellsOf(technique === "bug" ? extras : step.pattern), ...partners],
      marks: toned(extras, "on"),
    };
  }
  if ("pivots" in step) return wing(step);
  if (step.technique === "w-wing") return wWing(step);
  if ("digits" in step) return { houses: [step.house] };
  return chains(step);
}

function variantOnly(step: VariantOnlyStep): Partial<StepPicture> {
  if ("cage" in step)
    return { houses: [cageAt(step.cage)], affected: step.house ? [step.house] : [] };
  if ("total" in step) {
    const blockers = [...step.filledInside.cells, ...step.filledOutside.cells];
    return { houses: step.houses, affected: step.cages.map(cageAt), blockers };
  }
  if ("lines" in step) {
    return { houses: step.lines, affected: step.regions, cells: [...step.innies, ...step.outies] };
  }
  return { houses: [step.house] };
}

function single(
  step: HouseSingleStep<House> | NakedSingleStep,
  geometry: Geometry,
): Partial<StepPicture> {
  const { blockers } = step;
  if (step.technique === "naked-single") {
    const { cell } = firstOf(step.placements);
    return { houses: housesOf(cell, geometry), blockers };
  }
  const houses = [step.house];
  if (step.technique === "full-house") return { houses };
  return { houses, blockers, barred: barredBlanks(step, geometry) };
}

function turbot({ digit, bridge, sides }: TurbotStep<House>): Partial<StepPicture> {
  const [a, b] = sides;
  const houses = { houses: [a.house, b.house], affected: [bridge] };
  const stops = [a.outer, a.inner, b.inner, b.outer];
  // An arrow joins two candidates, and would be false of one cell out of a group.
  if (stops.some((cells) => cells.length > 1)) return houses;
  const path = stops.flat().map((cell) => ({ cell, digit }));
  const arrows = path
    .slice(1)
    .map((to, index) => ({ from: firstOf(path.slice(index)), to, strong: index !== 1 }));
  return { ...houses, arrows };
}

/** The weak link by which `digit` in one cell keeps it out of another. */
const keepsOut = (digit: number, from: number, to: number): Arrow => ({
  from: { cell: from, digit },
  to: { cell: to, digit },
  strong: false,
});

function wing(step: WingStep<House>): Partial<StepPicture> {
  const { house, link, pair, pivots, pincers } = step;
  if (!turnsOnPivot(step)) {
    return { houses: [house], arrows: pivots.map((pivot) => keepsOut(link, pair, pivot)) };
  }
  const pivot = firstOf(pivots);
  return { arrows: pincers.map((pincer) => keepsOut(otherChoice(step, pincer), pivot, pincer)) };
}

function wWing({ house, link, bridge, pincers }: WWingStep<House>): Partial<StepPicture> {
  const arrows = [keepsOut(link, bridge[0], pincers[0]), keepsOut(link, bridge[1], pincers[1])];
  return { houses: [house], arrows };
}

function chains(step: VariantStep): Partial<StepPicture> {
  const trails = trailsOf(step);
  const links = trails.flatMap((trail) => trail.links);
  const claims = [...trails.map(({ start }) => start), ...links.map(({ to }) => to)];
  const isTwoWays = (a: Claim): boolean =>
    claims.some((b) => a.cell === b.cell && a.digit === b.digit && a.on !== b.on);
  return {
    houses: "source" in step && step.source.kind === "house" ? [step.source.house] : [],
    marks: claims.filter((claim) => !isTwoWays(claim)).map(supposed),
    arrows: links.flatMap(arrowsOf),
  };
}

/** A chain as far as `trail` goes, with its last link lit. */
export function pictureAlong(
  step: VariantStep,
  { start, links }: Trail,
  geometry: Geometry,
): StepPicture {
  const lit = links.at(-1);
  return {
    ...bare(step, geometry),
    houses: lit?.reason.kind === "house" ? [lit.reason.house] : [],
    cells: cellsOf(lit ? [lit.from, ...lit.also, lit.to] : [start]),
    marks: [start, ...links.map(({ to }) => to)].map(supposed),
    arrows: links.flatMap((link) =>
      arrowsOf(link).map((arrow) => ({ ...arrow, emphasis: link === lit ? "lit" : "faint" })),
    ),
  };
}
