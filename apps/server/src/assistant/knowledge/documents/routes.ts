import { and, eq, type SQL } from "drizzle-orm";
import { isAnyOf } from "../../../platform/database/any-of.ts";
import type { Transaction } from "../../../platform/database/database.ts";
import { contains } from "../../../platform/database/text-matching.ts";
import { found } from "../../../platform/errors/common-errors.ts";
import type { Caller } from "../../../platform/http/access.ts";
import type { Handlers } from "../../../platform/http/handlers.ts";
import { readList } from "../../../platform/http/paging.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Indexer } from "../indexing/indexer.ts";
import type { Sweeper } from "../indexing/sweeper.ts";
import { ofCurrentEdition, readPassages } from "../search/read-passages.ts";
import { sourceError } from "../sources/errors.ts";
import { libraryOf, requireSource } from "../sources/read-sources.ts";
import { documents, passages } from "../tables.ts";
import { readDocuments } from "./read-documents.ts";
import { receiveUpload } from "./receive-upload.ts";
import { sendOriginal } from "./send-original.ts";
import { sameAs, storeDocuments } from "./store-documents.ts";

// The embedded database answers nobody else during a transaction.
const DELETE_AT_ONCE = 50;

export function documentRoutes({ database, events }: Platform, indexer: Indexer, sweeper: Sweeper): Handlers {
  return {
    listDocuments: ({ caller, path, query, language }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        await requireSource(tx, caller, path.source, "use");
        const condition = and(
          eq(documents.sourceId, path.source),
          query.status && eq(documents.state, query.status),
          query.search ? isNamedLike(query.search) : undefined,
        );
        return readList(
          query,
          (range) => readDocuments(tx, condition, language, range),
          async () => tx.$count(documents, condition),
        );
      }),

    async uploadDocuments({ caller, path, request, language }) {
      await database.withTenant(caller.tenantId, (tx) => requireFilesSource(tx, caller, path.source));
      const incoming = await receiveUpload(request, database, caller.tenantId);
      return database.withTenant(caller.tenantId, async (tx) => {
        await storeDocuments(tx, path.source, incoming);
        await indexer.enqueue(tx, path.source);
        const data = { names: incoming.map(({ name }) => name) };
        await events.record(tx, caller, { type: "source.documents_uploaded", subjectId: path.source, data });
        return readDocuments(tx, sameAs(path.source, incoming), language);
      });
    },

    getDocument: ({ caller, path, language }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        await requireSource(tx, caller, path.source, "use");
        const [document] = await readDocuments(tx, atPath(path), language);
        const [content] = await tx.select({ text: documents.text }).from(documents).where(atPath(path));
        return {
          ...found(document),
          ...found(content),
          passage_count: await tx.$count(passages, ofCurrentEdition(path.document)),
        };
      }),

    async listDocumentPassages({ caller, path, query: { offset = 0, limit = 20 } }) {
      return readPassages(database, await libraryOf(database, caller, path.source), path.document, { offset, limit });
    },

    async downloadDocument({ caller, path, reply }) {
      const library = await libraryOf(database, caller, path.source);
      await sendOriginal(database, library, { documentId: path.document, version: "last" }, reply);
    },

    async deleteDocuments({ caller, path, body }) {
      await database.withTenant(caller.tenantId, (tx) => requireFilesSource(tx, caller, path.source));
      for (let start = 0; start < body.documents.length; start += DELETE_AT_ONCE) {
        const ids = body.documents.slice(start, start + DELETE_AT_ONCE);
        await database.withTenant(caller.tenantId, async (tx) => {
          const wanted = and(eq(documents.sourceId, path.source), isAnyOf(documents.id, ids));
          const deleted = await tx.select({ name: documents.name }).from(documents).where(wanted);
          await sweeper.deleteDocuments(tx, path.source, ids);
          for (const data of deleted)
            await events.record(tx, caller, { type: "source.document_deleted", subjectId: path.source, data });
        });
      }
    },

    deleteDocument: ({ caller, path, language }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        await requireFilesSource(tx, caller, path.source);
        const { uuid, name } = found((await readDocuments(tx, atPath(path), language))[0]);
        await sweeper.deleteDocuments(tx, path.source, [uuid]);
        await events.record(tx, caller, { type: "source.document_deleted", subjectId: path.source, data: { name } });
      }),
  };
}

async function requireFilesSource(tx: Transaction, caller: Caller, id: string): Promise<void> {
  if ((await requireSource(tx, caller, id, "edit")).type !== "files") throw sourceError("source_synced");
}

export function isNamedLike(text: string): SQL {
  return contains(documents.name, text.trim());
}

function atPath(path: { source: string; document: string }): SQL | undefined {
  return and(eq(documents.sourceId, path.source), eq(documents.id, path.document));
}
