/** Completes a site's colours, so that setting only one or two leaves everything legible. */

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

export const SITE_COLOURS = ["background", "ink", "accent", "on-accent", "danger", "good"] as const;
export type SiteColours = Partial<Record<(typeof SITE_COLOURS)[number], Colour>>;

export interface Palette {
  readonly theme: "light" | "dark";
  /** Values for the style sheet's private variables. The site's own choices are not among them. */
  readonly derived: Readonly<Record<string, Colour>>;
}

/** As in `theme.css`. */
const USUAL = {
  light: {
    paper: [255, 254, 251],
    ink: [27, 26, 23],
    accent: [29, 79, 184],
    danger: [179, 32, 26],
    good: [23, 102, 58],
  },
  dark: {
    paper: [25, 26, 29],
    ink: [240, 237, 230],
    accent: [147, 184, 255],
    danger: [255, 157, 148],
    good: [134, 214, 164],
  },
} as const;

const BLACK: Colour = [0, 0, 0];
const WHITE: Colour = [255, 255, 255];

/** WCAG's least contrast for text, and for large text such as the grid's digits. */
const LEGIBLE = 4.5;
const LEGIBLE_IF_LARGE = 3;

export function contrast(a: Colour, b: Colour): number {
  const linear = (value: number): number =>
    value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  const lightness = ([red, green, blue]: Colour): number =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const ratio = lightness(a) / lightness(b);
  return Math.max(ratio, 1 / ratio);
}

const isDark = (colour: Colour): boolean => contrast(colour, WHITE) > contrast(colour, BLACK);

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** The nearest shade of `colour` that can be read on `ground`. Black or white always can. */
function legibleOn(ground: Colour, colour: Colour): Colour {
  const far = isDark(ground) ? WHITE : BLACK;
  const shades = Array.from({ length: 20 }, (_, step) => mix(colour, far, step / 20));
  return shades.find((shade) => contrast(shade, ground) >= LEGIBLE) ?? far;
}

/** A site's background, or else its ink, decides between light and dark before `wanted` does. */
export function derivePalette(site: SiteColours, wanted: Palette["theme"]): Palette {
  const { background, ink, accent } = site;
  const isNight = background ? isDark(background) : ink ? !isDark(ink) : wanted === "dark";
  const theme = isNight ? "dark" : "light";
  if (Object.keys(site).length === 0) return { theme, derived: {} };

  const usual = USUAL[theme];
  const paper = background ?? usual.paper;
  const derived: Record<string, Colour> = {
    muted: legibleOn(paper, mix(ink ?? usual.ink, paper, 0.28)),
  };
  for (const name of ["ink", "accent", "danger", "good"] as const) {
    const own = site[name];
    // A site that chose the background too has seen the two together, and is left alone.
    const stands = own && (background || contrast(own, paper) >= LEGIBLE_IF_LARGE);
    if (!stands) derived[name] = legibleOn(paper, own ?? usual[name]);
  }
  const fill = accent ?? derived.accent ?? usual.accent;
  const onFill = site["on-accent"];
  if (!onFill) derived["on-accent"] = isDark(fill) ? WHITE : BLACK;
  else if (!accent) derived.fill = legibleOn(onFill, fill);
  return { theme, derived };
}
