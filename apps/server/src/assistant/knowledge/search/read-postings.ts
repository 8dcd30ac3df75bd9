import { batched } from "../../../platform/database/batched.ts";
import { only, type Transaction } from "../../../platform/database/database.ts";
import { textStatement } from "../../../platform/database/statement.ts";
import type { Collection } from "../ranking/bm25.ts";
import { decodeEntries, type Postings } from "../ranking/postings.ts";

interface Wanted {
  sourceIds: string[];
  lexemes: string[];
}

type Found = Collection & { postings: Postings[] };
type StoredPostings = Omit<Postings, "entries"> & { entries: string };

const selectPostings = textStatement<Collection & { postings: StoredPostings[] }>(`
  select coalesce(sum(passage_count), 0)::float8 as passages, coalesce(sum(total_length), 0)::float8 as "totalLength", (
    select coalesce(json_agg(p), '[]') from (
      select source_id as source, lexeme, block, encode(entries, 'base64') as entries from postings
      where source_id = any($1::uuid[]) and lexeme = any($2::text[])
    ) p
  ) as postings
  from data_sources where id = any($1::uuid[])`);

async function readLibrary(tx: Transaction, { sourceIds, lexemes }: Wanted): Promise<Found> {
  const { postings, ...collection } = only(await selectPostings(tx, sourceIds, lexemes));
  return { ...collection, postings: postings.map((row) => ({ ...row, entries: decodeEntries(row.entries) })) };
}

/** The postings of some lexemes, and the size of their sources. Searches of the same sources share one statement. */
export const readPostings = batched((tx, searches: Wanted[]) => {
  const libraryOf = ({ sourceIds }: Wanted): string => sourceIds.join();
  const readings = new Map<string, Promise<Found>>();
  function readFor(search: Wanted): Promise<Found> {
    const key = libraryOf(search);
    const lexemes = (): string[] => [
      ...new Set(searches.flatMap((each) => (libraryOf(each) === key ? each.lexemes : []))),
    ];
    const reading = readings.get(key) ?? readLibrary(tx, { ...search, lexemes: lexemes() });
    readings.set(key, reading);
    return reading;
  }
  return Promise.all(
    searches.map(async (search): Promise<Found> => {
      const { postings, ...collection } = await readFor(search);
      const own = new Set(search.lexemes);
      return { ...collection, postings: postings.filter(({ lexeme }) => own.has(lexeme)) };
    }),
  );
});
