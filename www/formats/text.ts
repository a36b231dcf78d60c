/** Reads running text: named notations where they stand, the loose reader between, then an audit. */
import { audit } from "./audit.js";
import type { Findings } from "./findings.js";
import { LooseReader } from "./loose/index.js";
import { arrays } from "./named/arrays.js";
import { candidates } from "./named/candidates.js";
import { cellList } from "./named/cell-list.js";
import { hodoku } from "./named/hodoku.js";
import { openSudoku } from "./named/opensudoku.js";
import { otherRules } from "./named/other-rules.js";
import { qqwing } from "./named/qqwing.js";
import { sdk } from "./named/sdk.js";
import { shareLink } from "./named/share-link.js";
import { simpleSudoku } from "./named/simple-sudoku.js";
import { spaceBlanks } from "./named/space-blanks.js";
import { tatham } from "./named/tatham.js";
import { trimmedSheet } from "./named/trimmed-sheet.js";
import { wrappedLine } from "./named/wrapped-line.js";
import { endOf, type Notation, Passage } from "./passage.js";

/** The match that starts first is tried first. This order only breaks ties. */
const NOTATIONS: readonly Notation[] = [
  shareLink,
  sdk,
  simpleSudoku,
  openSudoku,
  candidates,
  hodoku,
  qqwing,
  tatham,
  otherRules,
  cellList,
  arrays,
  spaceBlanks,
  trimmedSheet,
  wrappedLine,
];

export function readText(
  raw: string,
  findings: Findings,
  place = (at: number): number => at,
  name = "",
): void {
  const passage = new Passage(raw, findings, place, name);
  const loose = new LooseReader(passage);
  const search = ({ pattern }: Notation, from: number): RegExpExecArray | null => {
    pattern.lastIndex = from;
    return pattern.exec(passage.text);
  };
  const cursors = NOTATIONS.map((notation) => ({ notation, match: search(notation, 0) }));
  const startOf = ({ match }: (typeof cursors)[number]): number => match?.index ?? Infinity;
  for (;;) {
    const first = cursors.reduce((a, b) => (startOf(b) < startOf(a) ? b : a));
    if (!first.match) break;
    const claim = first.notation.claim(first.match, passage.text);
    if (claim) {
      loose.readUpTo(first.match.index, claim.end);
      passage.take(claim);
    }
    const from = claim?.end ?? endOf(first.match);
    for (const cursor of claim ? cursors : [first]) {
      if (startOf(cursor) < from) cursor.match = search(cursor.notation, from);
    }
  }
  loose.finish();
  audit(passage);
}
