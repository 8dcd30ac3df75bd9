import { createHash } from "node:crypto";
import { withoutAccents } from "../../../platform/plain-text.ts";

const MAX_LENGTH = 64;
const PREFIX_LENGTH = 20;
const HASH_LENGTH = 6;

function plain(text: string): string {
  return withoutAccents(text)
    .replace(/[^A-Za-z0-9-]+/g, "_")
    .replace(/^[_-]+|[_-]+$/g, "");
}

export interface Nameable {
  /** What tells it from every other. */
  identity: string;
  prefix?: string;
  name: string;
}

/** Names that every provider takes: unique, of at most 64 plain characters, and the same whatever the order. */
export function providerNames(things: Nameable[], reserved: string[] = []): string[] {
  const wanted = things.map(({ prefix = "", name }) => {
    const whole = [plain(prefix).toLowerCase().slice(0, PREFIX_LENGTH), plain(name)].filter(Boolean).join("_");
    return /^[A-Za-z]/.test(whole) ? whole : `x${whole}`;
  });
  const counts = new Map<string, number>();
  for (const name of [...wanted, ...reserved]) counts.set(name, (counts.get(name) ?? 0) + 1);
  return wanted.map((name, at) => {
    if (name.length <= MAX_LENGTH && counts.get(name) === 1) return name;
    const hash = createHash("sha256").update(things[at]?.identity ?? "");
    return `${name.slice(0, MAX_LENGTH - HASH_LENGTH - 1)}_${hash.digest("hex").slice(0, HASH_LENGTH)}`;
  });
}
