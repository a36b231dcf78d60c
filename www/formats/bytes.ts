/** Unlike `instanceof`, this also knows a `Uint8Array` from another frame or `vm` context. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && typeName(value) === "Uint8Array";
}

/** Names what was passed, for an argument's error. */
export function describeArgument(value: unknown): string {
  if (typeof value === "string") {
    return `the string ${JSON.stringify(value.length > 20 ? `${value.slice(0, 20)}…` : value)}`;
  }
  if (typeof value === "number") return `the number ${value}`;
  if (value === undefined || value === null || typeof value === "boolean") return String(value);
  return `${/^[AEIO]/.test(typeName(value)) ? "an" : "a"} ${typeName(value)}`;
}

function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
