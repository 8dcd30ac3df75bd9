import type { Transaction } from "../../../platform/database/database.ts";
import { statement } from "../../../platform/database/statement.ts";
import type { QueryWord } from "../ranking/analyser.ts";
import { REREAD_PASSAGES, reread } from "../ranking/reread.ts";
import { lexemesOf, type ScoredPassage, scorePassages } from "../ranking/score-passages.ts";
import { corrected, suspectsAmong } from "../ranking/typos.ts";
import { passages } from "../tables.ts";
import { IS_WANTED, PASSAGE_ID, passagesById } from "./passages-by-id.ts";
import { readPostings } from "./read-postings.ts";

const readLexemes = passagesById(
  statement((queries) =>
    queries
      .select({ ...PASSAGE_ID, lexemes: passages.lexemes })
      .from(passages)
      .where(IS_WANTED),
  ),
);

/** The passages that best match a query's words, by BM25. At least `limit`, where there are as many. */
export async function searchKeywords(
  tx: Transaction,
  sourceIds: string[],
  typed: QueryWord[],
  limit: number,
): Promise<ScoredPassage[]> {
  if (typed.length === 0) return [];
  const { postings, ...collection } = await readPostings(tx, { sourceIds, lexemes: lexemesOf(typed) });
  const suspects = suspectsAmong(typed, postings);
  if (suspects.length > 0) {
    const guesses = new Set(suspects.flatMap((suspect) => suspect.guesses));
    for (const lexeme of lexemesOf(typed)) guesses.delete(lexeme);
    for (const row of (await readPostings(tx, { sourceIds, lexemes: [...guesses] })).postings) postings.push(row);
  }
  const words = corrected(typed, suspects, postings);

  const ranked = scorePassages(words, postings, collection, Math.max(limit, REREAD_PASSAGES));
  if (ranked.length < 2) return ranked;
  const best = ranked.slice(0, REREAD_PASSAGES);
  const stored = await readLexemes(tx, best);
  const candidates = best.map((passage, at) => ({
    ...passage,
    sequence: stored[at]?.lexemes.split("\n") ?? [""],
  }));
  return [...reread(words, candidates, postings, collection), ...ranked.slice(REREAD_PASSAGES)];
}
