import type { SettingsStore } from "../store/settings.js";
import type { Arrival, Host } from "./host.js";

/** What only the page can offer. A feature that asks for this does not run in an element. */
export interface PageHost extends Host {
  readonly settings: SettingsStore;
  /** Hands something to whichever feature takes it, as if it had been pasted or dropped. */
  readonly deliver: (arrival: Arrival) => void;
}
