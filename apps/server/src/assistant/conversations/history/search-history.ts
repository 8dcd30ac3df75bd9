import { and, desc, or, type SQL, sql } from "drizzle-orm";
import { isAnyOf } from "../../../platform/database/any-of.ts";
import type { Transaction } from "../../../platform/database/database.ts";
import { patternOf } from "../../../platform/database/text-matching.ts";
import { conversations, messages } from "../tables.ts";

const MAX_WORDS = 10;
const EXCERPT = { before: 40, length: 160 };

const SAID = sql<string>`(select string_agg(part ->> 'value', ' ') from jsonb_array_elements(${messages.parts}) part
  where part ->> 'format' in ('markdown', 'attachment'))`;

/** One regular expression for each word. */
export function patternsOf(search = ""): string[] {
  return (search.match(/[^\s"“”«»]+/g) ?? []).slice(0, MAX_WORDS).map(patternOf);
}

/** Each word is in the title, or in a message of any version. */
export function holdsAll(patterns: string[]): SQL | undefined {
  return and(
    ...patterns.map(
      (pattern) => sql`(${conversations.title} ~ ${pattern} or exists (
        select from ${messages} where ${messages.conversationId} = ${conversations.id} and ${SAID} ~ ${pattern}))`,
    ),
  );
}

/** For each of these conversations, the words around a match in the message that has the most. */
export async function readExcerpts(tx: Transaction, ids: string[], patterns: string[]): Promise<Map<string, string>> {
  if (patterns.length === 0) return new Map();
  const matches = patterns.map((pattern) => sql`(${SAID} ~ ${pattern})`);
  const count = sql.join(
    matches.map((match) => sql`${match}::int`),
    sql` + `,
  );
  const rows = await tx
    .selectDistinctOn([messages.conversationId], { id: messages.conversationId, said: SAID })
    .from(messages)
    .where(and(isAnyOf(messages.conversationId, ids), or(...matches)))
    .orderBy(messages.conversationId, desc(count), messages.fromUser, messages.createdAt);
  return new Map(rows.map(({ id, said }) => [id, excerptOf(said, new RegExp(patterns.join("|"), "u"))]));
}

function excerptOf(said: string, pattern: RegExp): string {
  const text = said
    .replace(/^[>#\s]+|\*\*|`| ?\[\d+\]/gm, (mark) => (/^[>#\s]+$/.test(mark) ? " " : ""))
    .replace(/\s+/g, " ")
    .trim();
  const match = Math.max(0, text.search(pattern));
  const start = match <= EXCERPT.before ? 0 : Math.min(match, text.indexOf(" ", match - EXCERPT.before) + 1 || match);
  const kept = [...text.slice(start, start + 2 * EXCERPT.length)].slice(0, EXCERPT.length).join("");
  return `${start > 0 ? "…" : ""}${kept}${start + kept.length < text.length ? "…" : ""}`;
}
