/** Labelled controls for a panel's form. */
import { make } from "../board/dom.js";

export interface Choice {
  readonly input: HTMLInputElement;
  readonly element: HTMLLabelElement;
}

export function checkbox(label: string, checked = false): Choice {
  const input = make("input", { type: "checkbox", checked });
  return { input, element: make("label", { class: "choice" }, input, label) };
}

export type DropDown<Key extends string> = HTMLSelectElement & { value: Key };

export function dropDown<Key extends string>(
  label: string,
  keys: readonly Key[],
  nameOf: (key: Key) => string,
): DropDown<Key> {
  const options = keys.map((value) => make("option", { value }, nameOf(value)));
  return make("select", { "aria-label": label }, ...options) as DropDown<Key>;
}
