import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "pg";
import { reasonOf } from "../errors/startup-error.ts";
import type { Log } from "../log.ts";
import type { Shutdown } from "../shutdown.ts";

const RETRY_MS = 500;
const PATIENCE_MS = 10_000;

/** Logs that the database is lost, and that it is back, in place of all that fails in between. */
export class OutageWatch {
  private watched: { pool: Pool; log: Log } | undefined;
  /** Kept until the database answers. */
  private verdict: Promise<boolean> | undefined;

  start(pool: Pool, log: Log, shutdown: Shutdown): void {
    this.watched = { pool, log };
    pool.on("error", () => void this.isAway());
    shutdown.add(() => {
      this.watched = undefined;
    });
  }

  /** Ask once a connection has failed: one can while the others are well. */
  async isAway(): Promise<boolean> {
    if (!this.watched) return this.verdict ?? false;
    this.verdict ??= this.check(this.watched.pool, this.watched.log);
    return this.verdict;
  }

  private async check(pool: Pool, log: Log): Promise<boolean> {
    const since = Date.now();
    const reason = await whyUnreachable(pool);
    if (reason === undefined) {
      this.verdict = undefined;
      return false;
    }
    log.error({ reason }, "The database is lost. Requests get a 503, and jobs wait, until it is back");
    void this.awaitReturn(pool, log, since);
    return true;
  }

  private async awaitReturn(pool: Pool, log: Log, since: number): Promise<void> {
    do await sleep(RETRY_MS, undefined, { ref: false });
    while (this.watched && (await whyUnreachable(pool)) !== undefined);
    if (!this.watched) return;
    this.verdict = undefined;
    // A warning, so that a log without `info` still has the end of the outage.
    log.warn({ seconds: Math.round((Date.now() - since) / 1000) }, "The database is back");
  }
}

function whyUnreachable(pool: Pool): Promise<string | undefined> {
  // A machine that has vanished leaves its connections open, and silent.
  const silence = sleep(PATIENCE_MS, "it does not answer", { ref: false });
  return Promise.race([pool.query("select 1").then(() => undefined, reasonOf), silence]);
}
