/** The little that the flows ask of a browser. Clicks and keys are real input, not made-up events. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of a JavaScript expression in the page. */
  evaluate<T>(expression: string): Promise<T>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Presses the keyboard's shortcut. */
  edit(command: "Copy" | "Paste"): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 900 };
export const EDIT_KEYS = { Copy: "c", Paste: "v" } as const;
