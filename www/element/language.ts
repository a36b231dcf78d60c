/**
 * The languages that a page has loaded for its elements, and which one an element is in. Each
 * language is a script of its own, which may run before the element's script or after it.
 */
import { bestMatch, ENGLISH, type Language } from "../i18n/translate.js";

/** A symbol, so that no name is left on the page's global object. */
const LOADED = Symbol.for("ninefold.languages");
const LOADED_EVENT = "ninefold-language";

function loaded(): readonly Language[] {
  return Reflect.get(globalThis, LOADED) ?? [];
}

export function addLanguage(language: Language): void {
  Reflect.set(globalThis, LOADED, [language, ...loaded()]);
  // A server has no events, and must still be able to import a language.
  globalThis.dispatchEvent?.(new Event(LOADED_EVENT));
}

/** By its own `lang`, or the nearest one around it. English stands in for one that is not loaded. */
export function languageOf(element: Element): Language {
  for (const inner of withHosts(element)) {
    const tag = inner.closest("[lang]")?.getAttribute("lang");
    if (typeof tag === "string") return bestMatch([tag], loaded()) ?? ENGLISH;
  }
  return ENGLISH;
}

/** Calls `listener` when a language arrives, or a `lang` around the element may have changed. */
export function onLanguageChange(
  element: Element,
  listener: () => void,
  signal: AbortSignal,
): void {
  const observer = new MutationObserver(listener);
  for (const inner of withHosts(element)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener(LOADED_EVENT, listener, { signal });
}

/** The element, then the host of each shadow root that it lies in. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}
