import type { Citation, Message, SearchHit } from "@parloir/api-client";
import type { Transaction } from "../../platform/database/database.ts";
import { textStatement } from "../../platform/database/statement.ts";
import { type Asking, citationOf } from "../answering/answer-writer.ts";
import { isCourtesy } from "../answering/declining.ts";
import type { Gap } from "./tables.ts";

const PASSAGES_KEPT = 3;

export interface NotedGap {
  conversationId: string;
  answerId: string;
  gap: Gap;
  found: Citation[];
}

/** What the agent's documents had for a question. Undefined if it needed none, or the agent has no builder to tell. */
export function groundsOf({ agent, search, question, hits, attached }: Asking): SearchHit[] | undefined {
  const isAboutAFile = Boolean(attached?.passages.length || attached?.images.length);
  return search && !agent.builtin && !isAboutAFile && !isCourtesy(question) ? hits.slice(0, PASSAGES_KEPT) : undefined;
}

function gapOf({ parts, citations = [] }: Message): Gap | undefined {
  if (parts.some(({ code }) => code === "declined")) return "declined";
  const restsOnSomething = citations.length > 0 || parts.some(({ code }) => code === "tool_call");
  return restsOnSomething ? undefined : "uncited";
}

/**
 * Judged as the answer is stored, since later nobody can tell whether its agent had sources: giving one to an agent
 * must not show the builder all that it was asked before.
 */
export function noteGap(answer: Message, grounds: SearchHit[] | undefined): NotedGap | undefined {
  const gap = gapOf(answer);
  if (!gap || !grounds) return undefined;
  const found = grounds.map((hit, at) => citationOf(hit, at + 1));
  return { conversationId: answer.conversation_id, answerId: answer.id, gap, found };
}

const insertGaps = textStatement(`
  insert into answer_reviews (conversation_id, answer_id, gap, found)
  select * from json_to_recordset($1) as given("conversationId" uuid, "answerId" uuid, gap text, found jsonb)`);

export async function storeGaps(tx: Transaction, gaps: NotedGap[]): Promise<void> {
  await insertGaps(tx, JSON.stringify(gaps));
}
