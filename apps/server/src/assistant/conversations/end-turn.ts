import type { ConversationEvent, MessagePart, SearchHit } from "@parloir/api-client";
import type { Transaction } from "../../platform/database/database.ts";
import type { Events } from "../../platform/events/events.ts";
import { noteGap } from "../insights/note-gap.ts";
import { abandonedCalls } from "../tools/calling/call-part.ts";
import { applyChange, eventsAfter, foldMessage, toRuns } from "./event-runs.ts";
import type { LiveTurn } from "./live-turn.ts";
import { blankAnswer, signalMessage, textOf, textPart } from "./message-shapes.ts";
import { EVENT_IDS_PER_TURN, readRuns } from "./stored-events.ts";
import type { TurnRow } from "./tables.ts";
import { advanceConversation, closeTurn } from "./write-turns.ts";

export interface Outcome {
  status: "done" | "stopped" | "failed";
  /** Hints that close the answer. */
  parts: MessagePart[];
  /** See `groundsOf`. */
  grounds?: SearchHit[];
}

/**
 * Stores a turn's answer and closes it, and returns the last events, to publish after the commit.
 * With no `live`, the process that was answering is gone, and the answer is what it had stored.
 */
export async function endTurn(
  tx: Transaction,
  domainEvents: Events,
  turn: TurnRow,
  outcome: Outcome,
  live?: LiveTurn,
): Promise<ConversationEvent[]> {
  const conversation = await closeTurn(tx, { ...turn, status: outcome.status });
  if (!conversation) return [];

  const blank = blankAnswer(turn, conversation.agentName);
  const events = live
    ? toRuns(live.events)
    : eventsAfter(0, await readRuns(tx, conversation.id, conversation.settledEventId));
  const soFar = foldMessage(turn.id, events) ?? blank;
  // A client may have been sent more than was stored: give it the stored text, under ids that it cannot have seen.
  const correction = live ? [] : [textPart(textOf(soFar), "replace")];
  const firstId = live?.nextEventId ?? conversation.reservedEventId + 1;
  const closing = {
    ...blank,
    status: outcome.status,
    citations: soFar.citations ?? [],
    parts: [...correction, ...abandonedCalls(soFar.parts), ...outcome.parts],
  };
  const last = [closing, { ...signalMessage(blank, "stop_topic"), status: outcome.status }].map((message, at) => ({
    id: firstId + at,
    message,
  }));

  const { status } = outcome;
  const { citations } = closing;
  const data = { agentId: conversation.agentId, answerId: turn.id, status, citations: citations.length };
  const actor = { tenantId: conversation.tenantId, userId: conversation.userId };
  const answer = applyChange(soFar, closing);
  await Promise.all([
    advanceConversation(tx, {
      runs: toRuns([...(live?.events.slice(live.storedCount) ?? []), ...last]),
      message: {
        id: turn.id,
        conversationId: conversation.id,
        parentId: turn.questionId,
        fromUser: false,
        senderName: conversation.agentName,
        parts: answer.parts,
        citations,
        status,
        createdAt: turn.startedAt,
      },
      gap: noteGap(answer, outcome.grounds),
      conversation: {
        ...conversation,
        activeLeafId: turn.id,
        settledEventId: firstId + 1,
        reservedEventId: conversation.reservedEventId + (live ? 0 : EVENT_IDS_PER_TURN),
      },
    }),
    domainEvents.record(tx, actor, { type: "conversation.answered", subjectId: conversation.id, data }),
  ]);
  return last;
}
