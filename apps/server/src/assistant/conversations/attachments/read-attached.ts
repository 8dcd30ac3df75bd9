import type { Attachment, SearchHit } from "@parloir/api-client";
import { and, eq, or, sql } from "drizzle-orm";
import { isAnyOf } from "../../../platform/database/any-of.ts";
import type { Database, Transaction } from "../../../platform/database/database.ts";
import { readFiles } from "../../../platform/files/stored-files.ts";
import type { Attached } from "../../answering/answer-writer.ts";
import type { NoticeCode } from "../../answering/hints.ts";
import { analyseQuery, type QueryWord } from "../../knowledge/ranking/analyser.ts";
import type { ChatModel, ModelImage } from "../../models/model.ts";
import type { BegunTurn } from "../begin-turn.ts";
import { readBranch } from "../read-branch.ts";
import type { MessageRow } from "../tables.ts";
import { type Candidate, choosePassages, keyOf, rankPassages } from "./choose-passages.ts";
import { attachmentPassages } from "./tables.ts";

const MAX_IMAGES = 10;
const MAX_DOCUMENTS = 20;
const MAX_QUOTABLE = 6;
const MAX_TOKENS = 60_000;
/** Of the model's context. Less beside sources, whose passages need room too. */
const SHARE = { alone: 0.55, besideSources: 0.35 };
const SHARE_OF_EARLIER_QUESTION = 0.3;

/** What a turn is given of the files in its branch. */
export async function readAttached(
  database: Database,
  { turn, agent, question, history }: BegunTurn,
  model: ChatModel | undefined,
): Promise<Attached | undefined> {
  const { tenantId } = turn;
  const branch = await database.withTenant(tenantId, (tx) => readBranch(tx, turn.conversationId, turn.questionId));
  const latestFirst = filesOf(branch).reverse();
  if (latestFirst.length === 0) return undefined;
  const fresh = filesOf(branch.slice(branch.findLastIndex(({ fromUser }) => !fromUser) + 1));
  const documents = latestFirst.filter((file) => !file.image_type);
  const words = wordsOf(question, history.at(-1)?.question);

  const { passages, isWhole } = await database.withTenant(tenantId, async (tx) => {
    const candidates = await readCandidates(tx, documents.slice(0, MAX_DOCUMENTS), words);
    const ranked = rankPassages(candidates, words);
    const share = agent.library.sourceIds.length > 0 ? SHARE.besideSources : SHARE.alone;
    const chosen = model
      ? choosePassages(candidates, ranked, Math.min(model.contextTokens * share, MAX_TOKENS))
      : quotable(candidates, ranked, fresh);
    const scores = new Map(ranked.map((each) => [keyOf(each), each.score]));
    return {
      passages: await readHits(tx, documents, chosen, scores),
      isWhole: chosen.length === candidates.length && documents.length <= MAX_DOCUMENTS,
    };
  });

  const notices: NoticeCode[] = [];
  if (model && !isWhole) notices.push("attachments_partly_read");
  if (!model?.takesImages && fresh.some((file) => file.image_type)) notices.push("images_not_seen");
  const images = model?.takesImages ? latestFirst.filter((file) => file.image_type).slice(0, MAX_IMAGES) : [];
  return { passages, images: await readImages(database, tenantId, images.reverse()), notices };
}

function filesOf(messages: MessageRow[]): Attachment[] {
  const parts = messages.flatMap(({ parts }) => parts.filter(({ format }) => format === "attachment"));
  return [...new Map(parts.map(({ id, data }) => [id, data as Attachment])).values()];
}

// A follow-up may name no subject of its own.
function wordsOf(question: string, earlier = ""): QueryWord[] {
  const before = analyseQuery(earlier).map((word) => ({ ...word, share: SHARE_OF_EARLIER_QUESTION }));
  return [...analyseQuery(question), ...before].filter(({ weak }) => !weak);
}

/** With no model, what matches is quoted, or else the start of what has just been attached. */
function quotable(candidates: Candidate[], ranked: Candidate[], fresh: Attachment[]): Candidate[] {
  if (ranked.length > 0) return ranked.slice(0, MAX_QUOTABLE);
  return candidates.filter(
    ({ attachmentId, position }) => position === 0 && fresh.some(({ id }) => id === attachmentId),
  );
}

async function readCandidates(tx: Transaction, documents: Attachment[], words: QueryWord[]): Promise<Candidate[]> {
  const { attachmentId, position, tokens } = attachmentPassages;
  const ids = documents.map(({ id }) => id);
  const terms = JSON.stringify(words.flatMap((word) => word.terms));
  const weights = sql<Candidate["weights"]>`(
    select jsonb_object_agg(term, weights -> term) from jsonb_array_elements_text(${terms}::jsonb) term
    where weights ? term)`;
  const rows = await tx
    .select({ attachmentId, position, tokens, weights })
    .from(attachmentPassages)
    .where(isAnyOf(attachmentId, ids));
  return rows.sort((a, b) => ids.indexOf(a.attachmentId) - ids.indexOf(b.attachmentId) || a.position - b.position);
}

async function readHits(
  tx: Transaction,
  documents: Attachment[],
  chosen: Candidate[],
  scores: Map<string, number>,
): Promise<SearchHit[]> {
  if (chosen.length === 0) return [];
  const { attachmentId, position, text, headings, page } = attachmentPassages;
  const inEach = documents.map(({ id }) => {
    const positions = chosen.flatMap((each) => (each.attachmentId === id ? each.position : []));
    return and(eq(attachmentId, id), isAnyOf(position, positions));
  });
  const rows = await tx
    .select({ attachmentId, position, text, headings, page })
    .from(attachmentPassages)
    .where(or(...inEach));
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return chosen.flatMap((candidate) => {
    const row = byKey.get(keyOf(candidate));
    const file = documents.find(({ id }) => id === candidate.attachmentId);
    if (!row || !file) return [];
    return {
      text: row.text,
      position: row.position,
      headings: row.headings,
      page: row.page ?? undefined,
      document: { uuid: file.id, name: file.name, version: 1, is_attachment: true },
      score: scores.get(keyOf(row)) ?? 0,
    };
  });
}

async function readImages(database: Database, tenantId: string, images: Attachment[]): Promise<ModelImage[]> {
  const ids = images.map(({ id }) => id);
  const bytes = await readFiles(database, tenantId, ids);
  return images.map(({ id, image_type = "" }) => ({
    mediaType: image_type,
    base64: bytes.get(id)?.toString("base64") ?? "",
  }));
}
