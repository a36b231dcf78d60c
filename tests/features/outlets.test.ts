import { expect, test } from "vitest";
import { linkTo, reachOf } from "../../www/features/outlets.js";

test.each([
  ["https://example.org/sudoku/?from=me#old", "web", "https://example.org/sudoku/#new"],
  ["https://ann:secret@example.org/", "web", "https://example.org/#new"],
  ["http://localhost:8080/index.html", "device", "http://localhost:8080/index.html#new"],
  ["http://127.0.0.1/", "device", "http://127.0.0.1/#new"],
  ["file:///C:/Users/ann/ninefold.html", "none", "#new"],
  ["file://school-server/ann/ninefold.html", "none", "#new"],
  ["content://downloads/ann/ninefold.html", "none", "#new"],
])("a link made at %s gives away only a web address", (address, reach, link) => {
  expect(reachOf(new URL(address))).toBe(reach);
  expect(linkTo("#new", new URL(address))).toBe(link);
});
