// What the page collects for the game between frames, by the names of `Inbox` in `engine/platform/src/page.rs`.

import { wake } from "./rest.js";

const posts = {};

export function join(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

export function post(kind, name = "", bytes = []) {
  (posts[kind] ??= []).push(join(new TextEncoder().encode(`${name.replaceAll("\0", "\ufffd")}\0`), bytes));
  wake();
}

export const takeOldest = (kind) => posts[kind]?.shift() ?? null;
