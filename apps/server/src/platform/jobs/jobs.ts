import type { Pool, PoolClient } from "pg";
import { PgBoss } from "pg-boss";
import type { Cluster } from "../cluster/cluster.ts";
import type { Transaction } from "../database/database.ts";
import { withMigrationLock } from "../database/migrate.ts";
import { asOutage, isOutage, outlastOutage } from "../database/outage.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../monitoring/metrics.ts";

export interface JobOptions {
  /** A run that lasts longer, or whose process died, is given up and retried. */
  timeoutSeconds: number;
  retries: number;
  /**
   * For work that comes in bulk: how many of one tenant's jobs a process runs at once. It keeps one more worker, for the
   * other tenants. Without this, a process runs one job at a time.
   */
  perTenant?: number;
}

export interface Job<Data> {
  data: Data;
  /** The tenant of the transaction that queued it. */
  tenantId: string | undefined;
}

/** Queues a job, which exists only if the transaction commits. It runs at least once, a higher priority first. */
export type Enqueue<Data> = (tx: Transaction, data: Data, delaySeconds?: number, priority?: number) => Promise<void>;

const LOOK_EVERY_MS = 2000;

interface Queue {
  name: string;
  options: JobOptions;
  cron?: string;
  run(job: Job<never>): Promise<void>;
  workerIds: string[];
}

/** Background work, on pg-boss. Define every job, then `open`, then `work`. */
export class Jobs {
  private readonly queues: Queue[] = [];
  private readonly boss: PgBoss;
  private readonly log: Log;
  private migrating: PoolClient | undefined;
  private lookout: NodeJS.Timeout | undefined;
  private readonly stopping = new AbortController();
  private readonly wakeOthers: (queue: string) => void;
  private readonly time: (labels: { queue: string; outcome: string }, seconds: number) => void;

  constructor(
    private readonly pool: Pool,
    isEmbedded: boolean,
    { log, cluster, metrics }: { log: Log; cluster: Cluster; metrics: Metrics },
  ) {
    this.log = log;
    this.wakeOthers = cluster.channel<string>("jobs", (name) =>
      this.wake(this.queues.find((each) => each.name === name)),
    );
    this.time = metrics.timer("job_seconds", "Background jobs and their duration", ["queue", "outcome"]);
    metrics.gauge("jobs_waiting", "Jobs that are due, among all processes", ["queue"], async () => {
      const { rows } = await pool.query<{ name: string; count: number }>(
        "select name, count(*)::int from pgboss.job where state < 'active' and start_after <= now() group by name",
      );
      return this.queues.map(({ name }) => [{ queue: name }, rows.find((row) => row.name === name)?.count ?? 0]);
    });
    const executeSql = async (text: string, values?: unknown[]): Promise<{ rows: unknown[] }> =>
      (this.migrating ?? pool)
        .query(text, values)
        // Marked, or the copy that pg-boss reports could not be told from a wrong query.
        .catch((error: unknown) => Promise.reject(isOutage(error) ? asOutage(error) : error));
    this.boss = new PgBoss({ db: { executeSql }, backend: isEmbedded ? "pglite" : "postgres" });
    this.boss.on("error", (err) => log.error({ err }, "The job queue failed"));
  }

  define<Data>(name: string, options: JobOptions, run: (job: Job<Data>) => Promise<void>): Enqueue<Data> {
    const queue: Queue = { name, options, run, workerIds: [] };
    this.queues.push(queue);
    return async (tx, data, startAfter, priority = 0) => {
      const job: Job<Data> = { data, tenantId: tx.tenantId };
      const retry = { retryLimit: options.retries, retryDelay: 5, retryBackoff: true, retryDelayMax: 3600 };
      const db = { executeSql: tx.queryAsOwner };
      const group = options.perTenant && tx.tenantId ? { id: tx.tenantId } : undefined;
      await this.boss.send(name, job, {
        db,
        group,
        priority,
        startAfter,
        expireInSeconds: options.timeoutSeconds,
        ...retry,
      });
      tx.afterCommit(() => (queue.workerIds.length > 0 ? this.wake(queue) : this.wakeOthers(name)));
    };
  }

  /** Runs on one process at each time that the cron expression names. */
  schedule(name: string, cron: string, run: () => Promise<void>): void {
    this.queues.push({ name, cron, run, options: { timeoutSeconds: 900, retries: 0 }, workerIds: [] });
  }

  /** Forgets the jobs that a tenant's transactions queued. One that is running goes on, and is not retried. */
  async dropQueued(tx: Transaction, tenantId: string): Promise<void> {
    await tx.queryAsOwner("delete from pgboss.job where data->>'tenantId' = $1", [tenantId]);
  }

  /** Runs a scheduled job here, without waiting for its time. */
  async runNow(name: string): Promise<void> {
    const queue = this.queues.find((each) => each.cron && each.name === name);
    if (!queue) throw new Error(`No job named ${name} is scheduled.`);
    await queue.run(undefined as never);
  }

  async open(): Promise<void> {
    // pg-boss makes its own tables, and fails if another process is making them too.
    await withMigrationLock(this.pool, async (client) => {
      this.migrating = client;
      await this.boss.start().finally(() => {
        this.migrating = undefined;
      });
    });
    for (const { name, cron } of this.queues) {
      await this.boss.createQueue(name, { deleteAfterSeconds: 86_400 });
      if (cron) await this.boss.schedule(name, cron);
    }
    // `send` reads a new queue's settings through the pool, which it must not do inside the caller's transaction.
    for (const { name } of this.queues) await this.boss.findJobs(name, { limit: 1 });
  }

  async work(): Promise<void> {
    for (const queue of this.queues) {
      const { perTenant } = queue.options;
      const options = {
        pollingIntervalSeconds: 600,
        localConcurrency: (perTenant ?? 0) + 1,
        localGroupConcurrency: perTenant,
      };
      await this.boss.work<Job<never>>(queue.name, options, async (jobs) => {
        for (const job of jobs) await this.run(queue, job.data);
      });
      queue.workerIds = this.boss.getWipData().flatMap(({ id, name }) => (name === queue.name ? id : []));
    }
    this.lookOut();
  }

  /** One query finds what is due in any queue, where each worker would poll for itself. */
  private lookOut(): void {
    const look = async (): Promise<void> => {
      const { rows } = await this.pool.query<{ name: string }>(
        `select queue as name from unnest($1::text[]) queue
         where exists (select from pgboss.job where name = queue and state < 'active' and not blocked and start_after <= now())`,
        [this.queues.map(({ name }) => name)],
      );
      for (const { name } of rows) this.wake(this.queues.find((queue) => queue.name === name));
    };
    // While the database is away, its other users say so.
    this.lookout = setTimeout(
      () =>
        void look()
          .catch(() => {})
          .then(() => this.lookout && this.lookOut()),
      LOOK_EVERY_MS,
    );
  }

  stop(): Promise<void> {
    clearTimeout(this.lookout);
    this.lookout = undefined;
    this.stopping.abort();
    return this.boss.stop({ graceful: true, timeout: 5000 });
  }

  private async run(queue: Queue, job: Job<never>): Promise<void> {
    const startedAt = performance.now();
    let outcome = "done";
    try {
      // While the database is away, a failure could not be recorded, and the job would wait for its timeout.
      await outlastOutage(this.stopping.signal, () => queue.run(job));
    } catch (err) {
      outcome = "failed";
      this.log.error({ err, job: queue.name, tenantId: job?.tenantId }, "A job failed");
      throw new Error("See the log.");
    } finally {
      this.time({ queue: queue.name, outcome }, (performance.now() - startedAt) / 1000);
      this.wake(queue);
    }
  }

  private wake(queue: Queue | undefined): void {
    for (const id of queue?.workerIds ?? []) this.boss.notifyWorker(id);
  }
}
