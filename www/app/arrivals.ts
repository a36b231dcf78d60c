/** The ways a puzzle comes to the page unasked: a paste or a drop. */
import { isInTextField } from "../board/focus.js";
import type { PageHost } from "../features/page-host.js";
import { fromLine } from "../puzzle/line.js";
import { sheetOf } from "../puzzle/sheet.js";

export function acceptPastesAndDrops({ open, deliver }: PageHost): void {
  const take = (data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    // One plain line is the usual case, and needs no parser to be fetched.
    const grid = /^\s*[\d.]{1,100}\s*$/.test(text) && fromLine(text);
    if (grid instanceof Uint8Array) {
      open({ sheet: sheetOf(grid), mode: "enter", origin: { kind: "paste" } });
    } else {
      deliver({ text, html: data?.getData("text/html") ?? "", files: [...(data?.files ?? [])] });
    }
  };

  document.addEventListener("paste", (event) => {
    if (isInTextField(event)) return;
    event.preventDefault();
    take(event.clipboardData);
  });

  const isForUs = (event: DragEvent): boolean =>
    !isInTextField(event) || Boolean(event.dataTransfer?.types.includes("Files"));
  const showTarget = (on: boolean): void => void document.body.classList.toggle("dropping", on);
  document.addEventListener("dragover", (event) => {
    if (isForUs(event)) event.preventDefault();
    showTarget(isForUs(event));
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (!isForUs(event)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
