import { type SQL, sql } from "drizzle-orm";
import { batched } from "../../../platform/database/batched.ts";
import type { Transaction } from "../../../platform/database/database.ts";
import { placeholders } from "../../../platform/database/statement.ts";
import type { ScoredPassage } from "../ranking/score-passages.ts";
import { passages } from "../tables.ts";

type PassageId = Pick<ScoredPassage, "source" | "number">;

const given = placeholders("sources", "numbers");

export const PASSAGE_ID = { source: passages.sourceId, number: passages.number };

export const IS_WANTED: SQL = sql`(${passages.sourceId}, ${passages.number}) in (select * from unnest(${given.sources}::uuid[], ${given.numbers}::int[]))`;

function keyOf({ source, number }: PassageId): string {
  return `${number} ${source}`;
}

/** Makes a reader of a statement that selects `PASSAGE_ID` where `IS_WANTED`. It gives each id's row, in their order. */
export function passagesById<Row extends PassageId>(
  select: (tx: Transaction, values: Record<keyof typeof given, unknown>) => Promise<Row[]>,
): (tx: Transaction, ids: PassageId[]) => Promise<(Row | undefined)[]> {
  return batched(async (tx, lists: PassageId[][]) => {
    const ids = lists.flat();
    const rows = await select(tx, {
      sources: ids.map(({ source }) => source),
      numbers: ids.map(({ number }) => number),
    });
    const byKey = new Map(rows.map((row) => [keyOf(row), row]));
    return lists.map((list) => list.map((id) => byKey.get(keyOf(id))));
  });
}
