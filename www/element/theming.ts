/** Keeps a frame's theme and derived colours in step with the site's variables and the system. */
import { make, setAttributes } from "../board/dom.js";
import { type Colour, derivePalette, SITE_COLOURS, type SiteColours } from "./palette.js";

export class Theming {
  readonly #frame: HTMLElement;
  readonly #swatches = SITE_COLOURS.map((name) => {
    const swatch = make("span");
    swatch.style.setProperty("--swatch", `var(--ninefold-${name}, transparent)`);
    return swatch;
  });
  /** It lies beside the frame, so that it inherits none of what is derived. */
  readonly element = make("div", { class: "swatches" }, ...this.#swatches);
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  #wanted: string | null = null;
  #derived: readonly string[] = [];

  constructor(frame: HTMLElement) {
    this.#frame = frame;
  }

  /** `light`, `dark`, or anything else for the system's. */
  want(theme: string | null): void {
    this.#wanted = theme;
    this.#apply();
  }

  follow(signal: AbortSignal): void {
    const apply = (): void => this.#apply();
    this.element.addEventListener("transitionend", apply, { signal });
    this.#prefersDark.addEventListener("change", apply, { signal });
    // No transition runs while the element is hidden, so it looks again when it comes into sight.
    const observer = new ResizeObserver(apply);
    observer.observe(this.#frame);
    signal.addEventListener("abort", () => observer.disconnect());
    apply();
  }

  #apply(): void {
    if (!this.element.isConnected) return;
    const site: SiteColours = {};
    for (const [at, name] of SITE_COLOURS.entries()) {
      const colour = solidColour(getComputedStyle(this.#swatches[at] as Element).color);
      if (colour) site[name] = colour;
    }
    const isDark =
      this.#wanted === "dark" || (this.#wanted !== "light" && this.#prefersDark.matches);
    const { theme, derived } = derivePalette(site, isDark ? "dark" : "light");
    const { style } = this.#frame;
    setAttributes(this.#frame, { "data-theme": theme });
    for (const name of this.#derived) style.removeProperty(`--${name}`);
    for (const [name, colour] of Object.entries(derived))
      style.setProperty(`--${name}`, `rgb(${colour})`);
    this.#derived = Object.keys(derived);
  }
}

/** From `rgb(…)` or `color(srgb …)`. Nothing can be said of a colour that is mostly see-through. */
function solidColour(computed: string): Colour | undefined {
  const [red, green, blue, alpha = 1] = computed.match(/-?[\d.]+(?:e-?\d+)?/g)?.map(Number) ?? [];
  const scale = computed.startsWith("color(") ? 255 : 1;
  const channel = (value = 0): number => Math.max(0, Math.min(255, Math.round(value * scale)));
  return blue === undefined || alpha < 0.5
    ? undefined
    : [channel(red), channel(green), channel(blue)];
}
