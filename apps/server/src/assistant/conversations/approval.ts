// A turn that waits for approval is held by no process: all that it needs to go on is in the database.
import type { ConversationEvent, ToolCall } from "@parloir/api-client";
import { and, eq, isNull } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { Platform } from "../../platform/platform.ts";
import type { AgentDirectory } from "../agents/agent-directory.ts";
import type { Checkpoint } from "../answering/progress.ts";
import { callPart } from "../tools/calling/call-part.ts";
import { auditOf } from "../tools/calling/toolbox.ts";
import { toolError } from "../tools/errors.ts";
import { type BegunTurn, exchangesOf, HISTORY_MESSAGES } from "./begin-turn.ts";
import { conversationError } from "./errors.ts";
import { eventsAfter, toRuns } from "./event-runs.ts";
import type { LiveTurn } from "./live-turn.ts";
import { readMadeCalls } from "./made-calls.ts";
import { blankAnswer, textOf } from "./message-shapes.ts";
import { readBranch } from "./read-branch.ts";
import { lockConversation, type OwnConversation, ownConversation } from "./read-conversations.ts";
import { readRuns, storeRuns } from "./stored-events.ts";
import { type ConversationRow, type TurnRow, turns } from "./tables.ts";

export interface CallReference {
  caller: Caller;
  conversationId: string;
  callId: string;
}

export interface Decision extends CallReference {
  isApproved: boolean;
}

/** Stores a turn up to the call that it must wait on. Returns the last event, to publish after the commit. */
export async function pauseTurn(
  tx: Transaction,
  { events }: Platform,
  live: LiveTurn,
  checkpoint: Checkpoint,
): Promise<ConversationEvent[]> {
  const status = "awaiting_approval" as const;
  const conversation = await lockConversation(tx, live.turn.conversationId);
  const isOpen = and(eq(turns.id, live.turn.id), isNull(turns.endedAt));
  const { rowCount } = await tx.update(turns).set({ status, checkpoint }).where(isOpen);
  if (!conversation || rowCount === 0) return [];
  const last = { id: live.nextEventId, message: { ...live.answer, status, parts: [callPart(checkpoint.call)] } };
  await storeRuns(tx, toRuns([...live.events.slice(live.storedCount), last]));
  const actor = { tenantId: conversation.tenantId, userId: conversation.userId };
  await events.record(tx, actor, { type: "tool.approval_requested", ...audited(conversation, checkpoint.call) });
  return [last];
}

/** A 409 unless this is the very call that the caller's conversation is waiting on. */
export async function findWaiting(
  tx: Transaction,
  { caller, conversationId, callId }: CallReference,
): Promise<{ conversation: OwnConversation; turn: TurnRow; checkpoint: Checkpoint }> {
  const conversation = await ownConversation(tx, caller, conversationId);
  const { openTurnId } = conversation;
  const [turn] = openTurnId ? await tx.select().from(turns).where(eq(turns.id, openTurnId)) : [];
  if (turn?.checkpoint?.call.id !== callId.toLowerCase()) throw toolError("call_not_pending");
  return { conversation, turn, checkpoint: turn.checkpoint };
}

/**
 * Gives a waiting turn to this process. The checkpoint goes in the same commit, before the call is made, so that
 * neither a second request nor a restart can make it again.
 */
export async function resumeTurn(
  tx: Transaction,
  { events: domainEvents, processId }: Platform,
  directory: AgentDirectory,
  decision: Decision,
): Promise<BegunTurn> {
  const { caller, isApproved } = decision;
  await lockConversation(tx, decision.conversationId);
  const { conversation, turn: waiting, checkpoint } = await findWaiting(tx, decision);
  const [agent, branch, runs] = await Promise.all([
    directory.find(tx, caller, conversation.agentId),
    readBranch(tx, conversation.id, waiting.questionId, HISTORY_MESSAGES),
    readRuns(tx, conversation.id, conversation.settledEventId),
  ]);
  if (!agent) throw conversationError("agent_unavailable");

  const taken = { status: "running" as const, processId, checkpoint: null };
  const turn = { ...waiting, ...taken };
  const call: ToolCall = { ...checkpoint.call, status: isApproved ? "running" : "refused" };
  const answer = blankAnswer(turn, conversation.agentName);
  const earlier = eventsAfter(0, runs);
  const last = {
    id: (earlier.at(-1)?.id ?? 0) + 1,
    message: { ...answer, status: turn.status, parts: [callPart(call)] },
  };
  const type = isApproved ? "tool.approved" : "tool.refused";
  const [madeCalls] = await Promise.all([
    readMadeCalls(tx, agent, turn, branch),
    tx.update(turns).set(taken).where(eq(turns.id, turn.id)),
    storeRuns(tx, toRuns([last])),
    domainEvents.record(tx, caller, { type, ...audited(conversation, call) }),
  ]);
  return {
    turn,
    agent,
    answer,
    events: [...earlier, last],
    question: textOf(branch.at(-1) ?? answer),
    history: exchangesOf(branch),
    madeCalls,
    hasAttachments: conversation.hasAttachments,
    resumption: { ...checkpoint, call, isApproved },
  };
}

function audited({ agentId }: ConversationRow, call: ToolCall): { subjectId: string; data: Record<string, unknown> } {
  return { subjectId: call.tool.uuid, data: { ...auditOf(call), agentId } };
}
