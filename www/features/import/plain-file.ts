/**
 * Streams a file of plain lines. Each piece is read in the page, in less time than it would take to
 * copy it to a worker, and the wait for the next gives the page its turn.
 */
import type { Puzzles } from "../../formats/findings.js";
import { PlainList } from "../../formats/plain-lines.js";

const PIECE_BYTES = 1 << 21;

/** `undefined` if it is anything else, or cannot be read. The full reader then says why. */
export async function readPlainFile(file: Blob, signal: AbortSignal): Promise<Puzzles | undefined> {
  const pieceAt = (start: number): Promise<ArrayBuffer | undefined> =>
    file
      .slice(start, start + PIECE_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
  const list = new PlainList(file.size);
  for (let start = 0, next = pieceAt(0); start < file.size; ) {
    const bytes = new Uint8Array((await next) ?? new ArrayBuffer(0));
    signal.throwIfAborted();
    const isLast = start + bytes.length === file.size;
    const end = isLast ? bytes.length : bytes.lastIndexOf(10) + 1;
    start += end;
    if (!isLast) next = pieceAt(start);
    if (end === 0 || !list.add(bytes.subarray(0, end))) return undefined;
  }
  return list.finish();
}
