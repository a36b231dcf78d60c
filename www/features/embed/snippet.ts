/** The markup that puts a puzzle on another site. */
import type { PuzzleLevel } from "../../puzzle/progress.js";

export const SHOWS = ["daily", "fresh", "this", "solver"] as const;

/** Every value is one of ours or a colour input's, so none has a quote in it. */
export interface Choices {
  readonly shows: (typeof SHOWS)[number];
  readonly level: PuzzleLevel;
  /** The puzzle on the board: a classic's line, or a variant's link, which starts with `#`. */
  readonly puzzle: string;
  readonly theme: "light" | "dark" | "auto";
  readonly language: string;
  readonly saves: boolean;
  readonly colours: Readonly<Partial<Record<"accent" | "background", string>>>;
}

/** The files to copy to the site, as paths from this page. */
export function scriptsFor({ shows, language, puzzle }: Choices): string[] {
  const isVariant = shows === "this" && puzzle.startsWith("#");
  const main = shows === "solver" ? "embed.js" : isVariant ? "play-variants.js" : "play.js";
  return language === "en" ? [main] : [main, `languages/${language}.js`];
}

export const fileNameOf = (path: string): string => path.replace(/.*\//, "");

/** An empty value is an attribute that stands alone. */
export function attributesFor(choices: Choices): Record<string, string> {
  const { shows, level, puzzle, theme, language, saves } = choices;
  const controls = "keypad status hint check undo";
  return {
    ...{
      daily: { daily: "", level },
      fresh: { level },
      this: puzzle.startsWith("#") ? { variant: puzzle } : { puzzle, locked: "", controls },
      solver: {},
    }[shows],
    ...(saves && shows !== "solver" && { save: "sudoku" }),
    theme,
    ...(language !== "en" && { lang: language }),
  };
}

export function variablesFor({ colours }: Choices): [string, string][] {
  return Object.entries(colours).map(([name, colour]) => [`--ninefold-${name}`, colour]);
}

export function snippetFor(choices: Choices): string {
  const style = variablesFor(choices).map((pair) => pair.join(": "));
  const attributes = {
    ...attributesFor(choices),
    ...(style.length > 0 && { style: style.join("; ") }),
  };
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${value.replaceAll("&", "&amp;")}"` : name,
  );
  const scripts = scriptsFor(choices).map((path) => `<script src="${fileNameOf(path)}"></script>`);
  return `${scripts.join("")}\n<sudoku-solver ${written.join(" ")}></sudoku-solver>`;
}
