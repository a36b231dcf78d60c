/** The `ninefold/play` entry: the element, with Check, Hint, new puzzles and saving. */
import { offerExtension } from "../extension.js";
import { Play } from "./play.js";

export * from "../index.js";

offerExtension((inside) => new Play(inside));
