import type { SearchHit } from "@parloir/api-client";
import type { Transaction } from "../../../platform/database/database.ts";
import { statement } from "../../../platform/database/statement.ts";
import type { ScoredPassage } from "../ranking/score-passages.ts";
import { documents, passages } from "../tables.ts";
import { IS_WANTED, PASSAGE_ID, passagesById } from "./passages-by-id.ts";
import { CITED_DOCUMENT, IS_CURRENT, PASSAGE, presentDocument, presentPassage } from "./read-passages.ts";

const readHits = passagesById(
  statement((queries) =>
    queries
      .select({ ...PASSAGE_ID, passage: PASSAGE, document: CITED_DOCUMENT })
      .from(passages)
      .innerJoin(documents, IS_CURRENT)
      .where(IS_WANTED),
  ),
);

/** The first `limit` of a ranking, less the passages of documents that are being swapped in or out. */
export async function loadHits(tx: Transaction, ranking: ScoredPassage[], limit: number): Promise<SearchHit[]> {
  const best = ranking.slice(0, limit);
  if (best.length === 0) return [];
  const stored = await readHits(tx, best);
  const hits = best.flatMap((scored, at) => {
    const row = stored[at];
    return row
      ? [{ ...presentPassage(row.passage), document: presentDocument(row.document), score: scored.score }]
      : [];
  });
  return [...hits, ...(await loadHits(tx, ranking.slice(limit), limit - hits.length))];
}
