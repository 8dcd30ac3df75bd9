import type { Citation, ConversationEvent, Message, MessagePart } from "@parloir/api-client";
import { type AnswerWriter, MAX_ANSWER_LENGTH } from "../answering/answer-writer.ts";
import { foldMessage } from "./event-runs.ts";
import { textOf, textPart } from "./message-shapes.ts";
import type { TurnRow } from "./tables.ts";

export type Interruption = "stopped" | "too long" | "shutdown";

export interface Outlet {
  publish(event: ConversationEvent): void;
  readonly gatherMs: number;
}

/** A turn that this process is answering. Its events are served from here while they are stored in batches. */
export class LiveTurn implements AnswerWriter {
  text: string;
  /** How many of the events are in the database. */
  storedCount: number;
  interruption: Interruption | undefined;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor(
    readonly turn: TurnRow,
    readonly answer: Message,
    readonly events: ConversationEvent[],
    private readonly outlet: Outlet,
  ) {
    this.storedCount = events.length;
    this.text = textOf(foldMessage(turn.id, events) ?? answer);
  }

  get nextEventId(): number {
    return (this.events.at(-1)?.id ?? 0) + 1;
  }

  get gatherMs(): number {
    return this.outlet.gatherMs;
  }

  interrupt(reason: Interruption): void {
    this.interruption ??= reason;
    this.controller.abort();
  }

  append(text: string): void {
    this.text += text;
    if (text !== "") this.emit({ parts: [textPart(text, "append")] });
    if (this.text.length > MAX_ANSWER_LENGTH) this.interrupt("too long");
  }

  truncate(length: number): void {
    this.text = this.text.slice(0, length);
    this.emit({ parts: [textPart(this.text, "replace")] });
  }

  cite(citations: Citation[]): void {
    this.emit({ citations });
  }

  addPart(part: MessagePart): void {
    this.emit({ parts: [part] });
  }

  private emit(change: Partial<Message>): void {
    const isFirst = this.events.at(-1)?.message.type === "typing";
    const event = {
      id: this.nextEventId,
      message: { ...this.answer, ...(isFirst && { status: "running" as const }), ...change },
    };
    this.events.push(event);
    this.outlet.publish(event);
  }
}
