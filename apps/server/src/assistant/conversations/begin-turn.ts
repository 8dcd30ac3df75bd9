import { randomUUID } from "node:crypto";
import type { ConversationEvent, Message, ToolCall } from "@parloir/api-client";
import { and, eq } from "drizzle-orm";
import type { Transaction } from "../../platform/database/database.ts";
import type { Caller } from "../../platform/http/access.ts";
import type { AgentDirectory, UsableAgent } from "../agents/agent-directory.ts";
import { withoutMarkers } from "../answering/marker-filter.ts";
import type { Resumption } from "../answering/progress.ts";
import type { Exchange } from "../answering/prompt.ts";
import { bindAttachments } from "./attachments/bind-attachments.ts";
import { conversationError } from "./errors.ts";
import { toRuns } from "./event-runs.ts";
import { readMadeCalls } from "./made-calls.ts";
import { blankAnswer, presentMessage, signalMessage, textOf, textPart } from "./message-shapes.ts";
import { readBranch } from "./read-branch.ts";
import { lockOwnConversation } from "./read-conversations.ts";
import { EVENT_IDS_PER_TURN } from "./stored-events.ts";
import type { ConversationRow, MessageRow, TurnRow } from "./tables.ts";
import { messages } from "./tables.ts";
import { versionsWith } from "./versions.ts";
import { advanceConversation } from "./write-turns.ts";

export const HISTORY_MESSAGES = 40;
const TITLE_LENGTH = 80;

export interface AskedQuestion {
  id: string;
  text: string;
  attachments?: string[];
  /** The question of which this is a new version. */
  replaces?: string;
  /** The last message that the member sees. */
  follows?: string;
}

export interface TurnRequest {
  caller: Caller;
  conversationId: string;
  /** Without one, the last question is answered again. */
  question?: AskedQuestion;
}

export interface BegunTurn {
  turn: TurnRow;
  agent: UsableAgent;
  answer: Message;
  /** Stored already: the question, then `typing`. */
  events: ConversationEvent[];
  question: string;
  history: Exchange[];
  madeCalls: ToolCall[];
  hasAttachments: boolean;
  resumption?: Resumption;
}

export interface Beginning {
  questionId: string;
  isInProgress: boolean;
  /** Undefined when the request repeats an earlier one. */
  begun?: BegunTurn;
}

export async function beginTurn(
  tx: Transaction,
  directory: AgentDirectory,
  processId: number,
  request: TurnRequest,
): Promise<Beginning> {
  const { caller, question: asked } = request;
  const conversation = await lockOwnConversation(tx, caller, request.conversationId);
  const { id: conversationId, reservedEventId } = conversation;
  const isInProgress = conversation.openTurnId !== null;
  const [isRepeat, agent, branch] = await Promise.all([
    asked && isKnown(tx, conversation, asked.id),
    directory.find(tx, caller, conversation.agentId),
    readBranch(tx, conversationId, conversation.activeLeafId, HISTORY_MESSAGES),
  ]);
  if (asked && isRepeat) return { questionId: asked.id, isInProgress };
  if (isInProgress) throw conversationError("dialog_in_progress");
  if (!agent) throw conversationError("agent_unavailable");
  const follows = asked?.follows?.toLowerCase();
  if (follows && !branch.some(({ id }) => id === follows)) throw conversationError("branch_changed");
  const replaced = asked?.replaces ? await readUpTo(tx, conversationId, asked.replaces) : undefined;
  const question = asked
    ? await questionRow(tx, caller, conversation, asked, replaced?.at(-1))
    : branch.findLast((message) => message.fromUser && textOf(message));
  if (!question) throw conversationError("nothing_to_regenerate");

  const turn = turnRow(question, processId);
  const answer = blankAnswer(turn, agent.name);
  const opening: Message[] = [
    {
      ...presentMessage(question),
      parts: question.parts.map((part) => ({ ...part, mode: "replace" })),
      ...(replaced && { versions: await versionsWith(tx, conversationId, question) }),
    },
  ];
  if (!asked) {
    const versions = await versionsWith(tx, conversationId, { id: turn.id, parentId: question.id, fromUser: false });
    opening.push({ ...answer, status: "running", versions });
  }
  const events = [...opening, signalMessage(answer, "typing")].map((message, at) => ({
    id: reservedEventId + 1 + at,
    message,
  }));
  const [madeCalls] = await Promise.all([
    readMadeCalls(tx, agent, turn, replaced ?? branch),
    advanceConversation(tx, {
      message: asked && question,
      turn,
      runs: toRuns(events),
      conversation: {
        ...conversation,
        activeLeafId: question.id,
        agentName: agent.name,
        title: conversation.title || titleOf(textOf(question)),
        reservedEventId: reservedEventId + EVENT_IDS_PER_TURN,
      },
    }),
  ]);
  const history = exchangesOf((replaced ?? branch).filter((message) => message.parentId !== question.id));
  const hasAttachments = conversation.hasAttachments || Boolean(asked?.attachments?.length);
  return {
    questionId: question.id,
    isInProgress: true,
    begun: { turn, agent, answer, events, question: textOf(question), history, madeCalls, hasAttachments },
  };
}

export async function isKnown(
  tx: Transaction,
  { id, activeLeafId }: ConversationRow,
  messageId: string,
): Promise<boolean> {
  return (
    activeLeafId !== null &&
    (await tx.$count(messages, and(eq(messages.conversationId, id), eq(messages.id, messageId)))) > 0
  );
}

/** The branch that ends with one of the member's messages. */
async function readUpTo(tx: Transaction, conversationId: string, questionId: string): Promise<MessageRow[]> {
  const branch = await readBranch(tx, conversationId, questionId, HISTORY_MESSAGES);
  if (!branch.at(-1)?.fromUser) throw conversationError("question_not_found");
  return branch;
}

async function questionRow(
  tx: Transaction,
  caller: Caller,
  conversation: ConversationRow,
  { id, text, attachments }: AskedQuestion,
  replaced: MessageRow | undefined,
): Promise<MessageRow> {
  const files = attachments
    ? await bindAttachments(tx, conversation, attachments)
    : (replaced?.parts.filter(({ format }) => format === "attachment") ?? []);
  const parentId = replaced ? replaced.parentId : conversation.activeLeafId;
  return memberMessage(caller, conversation, { id, parentId, parts: [...files, textPart(text)] });
}

export function memberMessage(
  caller: Caller,
  conversation: ConversationRow,
  { id, parentId, parts }: Pick<MessageRow, "id" | "parentId" | "parts">,
): MessageRow {
  return {
    id: id.toLowerCase(),
    tenantId: conversation.tenantId,
    conversationId: conversation.id,
    parentId,
    fromUser: true,
    senderName: caller.name,
    parts,
    citations: [],
    status: null,
    createdAt: new Date(),
  };
}

function turnRow({ id: questionId, tenantId, conversationId }: MessageRow, processId: number): TurnRow {
  return {
    id: randomUUID(),
    tenantId,
    conversationId,
    questionId,
    processId,
    status: "running",
    checkpoint: null,
    startedAt: new Date(),
    endedAt: null,
  };
}

// Only answered questions, since many chat templates need the two sides to alternate.
export function exchangesOf(branch: MessageRow[]): Exchange[] {
  return branch.flatMap((message, at) => {
    const question = branch[at - 1];
    const answer = message.citations.length > 0 ? withoutMarkers(textOf(message)) : textOf(message);
    return question?.fromUser && !message.fromUser && answer ? [{ question: textOf(question), answer }] : [];
  });
}

export function titleOf(question: string): string {
  const characters = [...question.trim().replace(/\s+/g, " ")];
  return characters.length <= TITLE_LENGTH
    ? characters.join("")
    : `${characters
        .slice(0, TITLE_LENGTH - 1)
        .join("")
        .trimEnd()}…`;
}
