/** Which of the floor's browsers lack a feature, by MDN's browser-compat-data. */
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { FLOOR } from "./browsers.js";

export const DATA: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A node of the data: a feature, and the features that are part of it. */
export type Feature = Identifier;

export function partOf(feature: Feature | undefined, name: string): Feature | undefined {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}

export function partsOf(feature: Feature | undefined): [name: string, part: Feature][] {
  return Object.entries(feature ?? {}).filter(
    (entry): entry is [string, Feature] => entry[0] !== "__compat",
  );
}

/** The data writes a version as "121", "≤79", "preview" or `false`. The last two give NaN. */
function versionOf(written: string | boolean | undefined): number {
  return Number.parseFloat(String(written).replace("≤", ""));
}

/** Such as "Firefox 110 and Safari 16.4", or "" if all have it. */
export function lackingIn(
  feature: Feature | undefined,
  hasPrefix: (prefix: string) => boolean = () => false,
): string {
  const support = feature?.__compat?.support;
  if (!support) return "";
  const lacking = FLOOR.filter(({ id, version }) =>
    [support[id] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || hasPrefix(way.prefix))
      .filter((way) => !(versionOf(way.version_removed) <= version))
      .every((way) => !(versionOf(way.version_added) <= version)),
  );
  return new Intl.ListFormat("en").format(lacking.map(({ name, version }) => `${name} ${version}`));
}

/** A file may excuse a name with a comment: "Beyond the floor: `name`", and then the reason. */
export function isExcused(name: string, text: string): boolean {
  return text.includes(`Beyond the floor: \`${name}\``);
}
