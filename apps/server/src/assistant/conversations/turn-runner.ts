import { setTimeout as sleep } from "node:timers/promises";
import type { Accepted } from "@parloir/api-client";
import { and, eq, isNull } from "drizzle-orm";
import pLimit from "p-limit";
import type { Caller } from "../../platform/http/access.ts";
import type { Platform } from "../../platform/platform.ts";
import type { AgentDirectory } from "../agents/agent-directory.ts";
import { type Asking, askerOf } from "../answering/answer-writer.ts";
import type { Answerer } from "../answering/answerer.ts";
import { type FailureCode, failurePart, noticePart } from "../answering/hints.ts";
import { ApprovalNeeded, type Checkpoint } from "../answering/progress.ts";
import { groundsOf } from "../insights/note-gap.ts";
import { ModelFailure } from "../models/model.ts";
import { type Decision, findWaiting, pauseTurn, resumeTurn } from "./approval.ts";
import { readAttached } from "./attachments/read-attached.ts";
import { type BegunTurn, beginTurn, type TurnRequest } from "./begin-turn.ts";
import { endTurn, type Outcome } from "./end-turn.ts";
import { conversationError } from "./errors.ts";
import { type Interruption, LiveTurn } from "./live-turn.ts";
import type { LiveTurns } from "./live-turns.ts";
import { findOrphanTurns } from "./orphan-turns.ts";
import { type TurnRow, turns } from "./tables.ts";

const RETRY_END_MS = 2000;
/** How long another process has to stop its turn, and so keep the text that it has not stored. */
const REMOTE_STOP_MS = 3000;

function failed(code: FailureCode): Outcome {
  return { status: "failed", parts: [failurePart(code)] };
}

const INTERRUPTED: Record<Interruption, Outcome> = {
  stopped: { status: "stopped", parts: [] },
  "too long": { status: "done", parts: [noticePart("answer_cut_short")] },
  shutdown: failed("server_restarted"),
};

/** Answers questions apart from the requests that asked them, and sees that every turn ends. */
export class TurnRunner {
  private readonly running = new Map<LiveTurn, Promise<void>>();
  // In a burst, a group of turns at a time goes all the way to the model, rather than all advancing together and arriving late.
  private readonly starting = pLimit(32);
  private isClosing = false;
  private readonly stopElsewhere: (turn: { conversationId: string; id: string }) => void;
  private readonly abandonElsewhere: (tenantId: string) => void;
  private readonly time: (labels: { status: string }, seconds: number) => void;

  constructor(
    private readonly platform: Platform,
    private readonly directory: AgentDirectory,
    private readonly liveTurns: LiveTurns,
    private readonly answerer: Answerer,
  ) {
    const { cluster, metrics } = platform;
    this.stopElsewhere = cluster.channel("stop turn", ({ conversationId, id }) => this.interrupt(conversationId, id));
    this.abandonElsewhere = cluster.channel("abandon turns", (tenantId) => this.abandonHere(tenantId));
    this.time = metrics.timer("answer_seconds", "Answers and their duration, waits for approval included", ["status"]);
    metrics.gauge("answers_running", "Answers that this process is writing", [], () => [[{}, this.running.size]]);
  }

  get isBusy(): boolean {
    return this.running.size > 0;
  }

  start(request: TurnRequest): Promise<Accepted> {
    this.liveTurns.backlog += 1;
    return this.starting(() => this.begin(request)).finally(() => {
      this.liveTurns.backlog -= 1;
    });
  }

  private async begin(request: TurnRequest): Promise<Accepted> {
    const { database, processId } = this.platform;
    const { caller } = request;
    const { questionId, isInProgress, begun } = await database.withTenantShared(
      caller.tenantId,
      (tx) => beginTurn(tx, this.directory, processId, request),
      request.conversationId,
    );
    if (begun) await this.launch(caller, begun);
    return { id: questionId, dialog_in_progress: isInProgress };
  }

  /** Takes the member's word on the call that their turn is waiting on, and goes on with the answer. */
  async decide(decision: Decision): Promise<void> {
    const { platform, directory } = this;
    const { caller, isApproved } = decision;
    const { turn, checkpoint, agent } = await platform.database.withTenant(caller.tenantId, async (tx) => {
      const waiting = await findWaiting(tx, decision);
      return { ...waiting, agent: await directory.find(tx, caller, waiting.conversation.agentId) };
    });
    // With its agent gone the answer cannot go on, and would otherwise wait for ever.
    if (!agent) {
      await this.stop(caller.tenantId, turn.conversationId, turn.id);
      if (isApproved) throw conversationError("agent_unavailable");
      return;
    }
    if (isApproved && checkpoint.call.approval === "ask_with_step_up") await caller.reauthorise("stepUp");
    const resumed = await platform.database.withTenant(caller.tenantId, (tx) =>
      resumeTurn(tx, platform, directory, decision),
    );
    await this.launch(caller, resumed);
  }

  private async launch(caller: Caller, begun: BegunTurn): Promise<void> {
    const { turn, answer, events, hasAttachments, ...asked } = begun;
    const live = new LiveTurn(turn, answer, events, this.liveTurns);
    this.liveTurns.add(live);
    if (this.isClosing) live.interrupt("shutdown");
    const { language } = caller;
    const question = { ...asked, asker: askerOf(caller), language, signal: live.signal };
    const asking = hasAttachments
      ? readAttached(this.platform.database, begun, this.answerer.modelOf(asked.agent, "chat")).then((attached) =>
          this.answerer.prepare({ ...question, attached }),
        )
      : this.answerer.prepare(question);
    this.running.set(live, this.run(live, asking));
    // A search that fails is the turn's failure, not the request's.
    if (!this.answerer.preparesRemotely) await asking.catch(() => {});
  }

  /** Resolves once the turn has ended. */
  async stop(tenantId: string, conversationId: string, turnId: string): Promise<void> {
    // Twice, since it may pause or resume just as it is stopped.
    await this.interrupt(conversationId, turnId);
    const isOpen = and(eq(turns.id, turnId), isNull(turns.endedAt));
    const [turn] = await this.platform.database.withTenant(tenantId, (tx) => tx.select().from(turns).where(isOpen));
    if (!turn) return;
    if (this.liveTurns.get(conversationId)?.turn.id === turnId) return this.stop(tenantId, conversationId, turnId);
    if (turn.status === "running" && turn.processId !== this.platform.processId) await this.askToStop(turn);
    await this.end(turn, INTERRUPTED.stopped);
    this.stopElsewhere({ conversationId, id: turnId });
    await this.interrupt(conversationId, turnId);
  }

  private askToStop({ conversationId, id }: TurnRow): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(finish, this.platform.cluster.peerCount > 0 ? REMOTE_STOP_MS : 0);
      const unsubscribe = this.liveTurns.subscribe(conversationId, ({ message }) => {
        if (message.type === "stop_topic") finish();
      });
      function finish(): void {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      }
      this.stopElsewhere({ conversationId, id });
    });
  }

  private async interrupt(conversationId: string, turnId: string): Promise<void> {
    const live = this.liveTurns.get(conversationId);
    if (live?.turn.id !== turnId) return;
    live.interrupt("stopped");
    await this.running.get(live);
  }

  /** Fails the turns that nobody is answering, so that their questions can be asked again. */
  async recover(): Promise<void> {
    for (const turn of await findOrphanTurns(this.platform, this.liveTurns)) await this.end(turn, INTERRUPTED.shutdown);
  }

  /** Stops the answers of a tenant that was deleted. */
  abandon(tenantId: string): void {
    this.abandonHere(tenantId);
    this.abandonElsewhere(tenantId);
  }

  private abandonHere(tenantId: string): void {
    for (const live of this.running.keys()) if (live.turn.tenantId === tenantId) live.interrupt("stopped");
  }

  async close(): Promise<void> {
    this.isClosing = true;
    for (const live of this.running.keys()) live.interrupt("shutdown");
    await Promise.all(this.running.values());
  }

  private async run(live: LiveTurn, asking: Promise<Asking>): Promise<void> {
    const outcome = await asking
      .then(
        async (ready): Promise<Outcome> => ({
          status: "done",
          parts: await this.answerer.answer(ready, live),
          grounds: groundsOf(ready),
        }),
      )
      .catch((err: unknown) => this.outcomeOf(err, live));
    // The answer is only in memory, so outlast a database that is restarting.
    for (let isEnded = false; !isEnded; ) {
      try {
        await ("status" in outcome ? this.end(live.turn, outcome, live) : this.pause(live, outcome));
        isEnded = true;
      } catch (err) {
        this.platform.log.error({ err }, "An answer could not be stored");
        isEnded = this.isClosing;
        if (!isEnded) await sleep(RETRY_END_MS);
      }
    }
    this.liveTurns.remove(live);
    this.running.delete(live);
  }

  private outcomeOf(err: unknown, live: LiveTurn): Outcome | Checkpoint {
    if (live.interruption) return INTERRUPTED[live.interruption];
    if (err instanceof ApprovalNeeded) return err.checkpoint;
    if (err instanceof ModelFailure) {
      this.platform.log.warn({ code: err.code, answerId: live.turn.id }, `An answer failed: ${err.forLog}`);
      return failed(err.code);
    }
    this.platform.log.error({ err, answerId: live.turn.id }, "An answer failed");
    return failed("internal_error");
  }

  private async pause(live: LiveTurn, checkpoint: Checkpoint): Promise<void> {
    const { platform } = this;
    const last = await platform.database.withTenant(live.turn.tenantId, (tx) =>
      pauseTurn(tx, platform, live, checkpoint),
    );
    for (const event of last) this.liveTurns.publish(event);
  }

  private async end(turn: TurnRow, outcome: Outcome, live?: LiveTurn): Promise<void> {
    const { database, events } = this.platform;
    const last = await database.withTenantShared(
      turn.tenantId,
      (tx) => endTurn(tx, events, turn, outcome, live),
      turn.conversationId,
    );
    if (last.length > 0) this.time({ status: outcome.status }, (Date.now() - turn.startedAt.getTime()) / 1000);
    for (const event of last) this.liveTurns.publish(event);
  }
}
