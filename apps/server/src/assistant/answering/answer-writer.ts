import type { Citation, Language, MessagePart, SearchHit, ToolCall } from "@parloir/api-client";
import type { Caller } from "../../platform/http/access.ts";
import type { UsableAgent } from "../agents/agent-directory.ts";
import type { ModelImage } from "../models/model.ts";
import type { NoticeCode } from "./hints.ts";
import type { Resumption } from "./progress.ts";
import type { Exchange } from "./prompt.ts";

/** Stops a model that never ends. */
export const MAX_ANSWER_LENGTH = 200_000;

/** Where an answer goes as it is made. */
export interface AnswerWriter {
  append(text: string): void;
  /** Takes back everything after the first `length` characters. */
  truncate(length: number): void;
  cite(citations: Citation[]): void;
  addPart(part: MessagePart): void;
  readonly text: string;
  /** How long it would have a model's tokens gathered, just now, before they are appended. */
  readonly gatherMs?: number;
}

export interface Asker {
  tenantId: string;
  /** A chat has all the agent's tools, an integration those that need no approval, and a check none. */
  channel: "chat" | "integration" | "check";
  /** Only a chat has one. */
  member?: { id: string; name: string; email: string };
}

export function askerOf({ tenantId, userId: id, name, email }: Caller): Asker {
  return { tenantId, channel: "chat", member: { id, name, email } };
}

/** What the member has attached to the conversation. */
export interface Attached {
  /** Best first, since those that find no room are left out. */
  passages: SearchHit[];
  images: ModelImage[];
  /** What the model is not given of it. */
  notices?: NoticeCode[];
}

export interface Question {
  asker: Asker;
  attached?: Attached;
  /** For a turn that was waiting for approval. */
  resumption?: Resumption;
  question: string;
  history: Exchange[];
  /** Those of the conversation's earlier answers, oldest first. */
  madeCalls?: ToolCall[];
  language: Language;
  agent: UsableAgent;
  signal: AbortSignal;
}

/** What an answer is made from. */
export interface Asking extends Question {
  /** Undefined for an agent with no sources. */
  search: ((query: string) => Promise<SearchHit[]>) | undefined;
  /** What searching for the question itself found. */
  hits: SearchHit[];
  /** Search by meaning is set up, and was not available. */
  isKeywordsOnly: boolean;
}

export function citationOf({ score, ...passage }: SearchHit, index: number): Citation {
  return { ...passage, index };
}
