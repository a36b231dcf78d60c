/** The oldest browsers that Ninefold runs in. The bundler, the lint and the manual follow this. */
export const FLOOR = [
  { id: "chrome", name: "Chrome", version: 115 },
  { id: "firefox", name: "Firefox", version: 110 },
  { id: "safari", name: "Safari", version: 16.4 },
] as const;

/** What the bundler lowers the syntax of JavaScript and CSS to. */
export const BUNDLER_TARGET = ["es2022", ...FLOOR.map(({ id, version }) => `${id}${version}`)];
