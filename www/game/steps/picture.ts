/** What to draw for a step, as plain data. */
import type { House } from "../../api/house.js";
import type {
  Candidate,
  Claim,
  HouseSingleStep,
  Link,
  NakedSingleStep,
  Step,
  TurbotStep,
  WingStep,
  WWingStep,
} from "../../api/step.js";
import {
  barredBlanks,
  cellsIn,
  cellsOf,
  firstOf,
  houseOf,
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

const arrowsOf = ({ from, also, to }: Link): Arrow[] =>
  [from, ...also].map((premise) => ({ from: premise, to, strong: to.on }));

function bare(step: Step, geometry: Geometry): StepPicture {
  const candidates = candidatesShown(step, geometry);
  const nothing = { houses: [], affected: [], cells: [], marks: [], arrows: [] };
  return { ...nothing, blockers: [], barred: [], candidates };
}

/** Only those that the argument needs, so that the pattern stands out. */
function candidatesShown(step: Step, geometry: Geometry): Uint16Array {
  const digit = soleDigit(step);
  const digits = "blockers" in step ? 0 : digit ? maskOf(digit) : ~0;
  const cells = "digits" in step ? cellsIn(step.house, geometry) : undefined;
  return Uint16Array.from(step.candidates, (mask, cell) =>
    !cells || cells.includes(cell) ? mask & digits : 0,
  );
}

export function pictureOf(step: Step, geometry: Geometry): StepPicture {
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

function evidenceOf(step: Step, geometry: Geometry): Partial<StepPicture> {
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

function single(step: HouseSingleStep | NakedSingleStep, geometry: Geometry): Partial<StepPicture> {
  const { blockers } = step;
  if (step.technique === "naked-single") {
    const { cell } = firstOf(step.placements);
    const kinds = ["row", "column", "box"] as const;
    return { houses: kinds.map((kind) => houseOf(cell, kind, geometry)), blockers };
  }
  const houses = [step.house];
  if (step.technique === "full-house") return { houses };
  return { houses, blockers, barred: barredBlanks(step, geometry) };
}

function turbot({ digit, bridge, sides }: TurbotStep): Partial<StepPicture> {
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

function wing(step: WingStep): Partial<StepPicture> {
  const { house, link, pair, pivots, pincers } = step;
  if (!turnsOnPivot(step)) {
    return { houses: [house], arrows: pivots.map((pivot) => keepsOut(link, pair, pivot)) };
  }
  const pivot = firstOf(pivots);
  return { arrows: pincers.map((pincer) => keepsOut(otherChoice(step, pincer), pivot, pincer)) };
}

function wWing({ house, link, bridge, pincers }: WWingStep): Partial<StepPicture> {
  const arrows = [keepsOut(link, bridge[0], pincers[0]), keepsOut(link, bridge[1], pincers[1])];
  return { houses: [house], arrows };
}

function chains(step: Step): Partial<StepPicture> {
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
export function pictureAlong(step: Step, { start, links }: Trail, geometry: Geometry): StepPicture {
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
