import type { AnswerWriter } from "./answer-writer.ts";
import { MarkerFilter } from "./marker-filter.ts";
import { ReasoningFilter } from "./reasoning-filter.ts";
import { MarkFilter } from "./reply-marks.ts";

/** Carries one of a model's replies to the answer, without its reasoning, its marks or its false markers. */
export class StreamedText {
  marks = new MarkFilter();
  private readonly reasoning = new ReasoningFilter();
  private readonly start: number;
  private markers: MarkerFilter | undefined;
  private halfCharacter = "";
  private gathered = "";
  private timer: NodeJS.Timeout | undefined;

  /** With no `cite` there are no passages, and brackets are ordinary text. */
  constructor(
    private readonly writer: AnswerWriter,
    private readonly cite?: (index: number) => boolean,
  ) {
    this.start = writer.text.length;
    this.markers = cite && new MarkerFilter(cite);
  }

  push(chunk: string): void {
    const { text, gatherMs = 0 } = this.writer;
    this.gathered += chunk;
    if (gatherMs === 0 || text.length === this.start) this.filterGathered();
    else this.timer ??= setTimeout(() => this.filterGathered(), gatherMs);
  }

  end(): void {
    this.filterGathered();
    const rest = this.reasoning.end();
    this.write(this.markers ? this.markers.push(this.marks.push(rest) + this.marks.end()) + this.markers.end() : rest);
  }

  private filterGathered(): void {
    const chunk = this.gathered;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.gathered = "";
    const { text, startsOver } = this.reasoning.push(this.storable(chunk));
    if (startsOver) {
      this.writer.truncate(this.start);
      this.marks = new MarkFilter();
      this.markers = this.cite && new MarkerFilter(this.cite);
    }
    this.write(this.markers?.push(this.marks.push(text)) ?? text);
  }

  private write(text: string): void {
    const followsEarlierReply = this.start > 0 && this.writer.text.length === this.start;
    if (text !== "") this.writer.append(followsEarlierReply ? `\n\n${text}` : text);
  }

  // PostgreSQL holds neither NUL nor half a surrogate pair, and a chunk may end between the halves.
  private storable(chunk: string): string {
    const text = this.halfCharacter + chunk;
    this.halfCharacter = /[\ud800-\udbff]$/.exec(text)?.[0] ?? "";
    return text
      .slice(0, text.length - this.halfCharacter.length)
      .replaceAll("\0", "")
      .replace(/\p{Surrogate}/gu, "\ufffd");
  }
}
