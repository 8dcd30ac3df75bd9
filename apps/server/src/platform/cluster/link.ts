import pg from "pg";
import { asOutage } from "../database/outage.ts";
import type { Log } from "../log.ts";
import { PieceReader, toPieces } from "./pieces.ts";
import { LIVE_PROCESSES, TAKE_PRESENCE } from "./presence.ts";

const ROLL_CALL_MS = 2000;
const RECONNECT_MS = 500;
const PATIENCE_MS = 10_000;
// The roll call keeps the session busy, so the timeout ends only that of a machine that has frozen or vanished.
const SET_UP = "set idle_session_timeout = '30s'; set synchronous_commit = off; listen parloir";
const LOCK_KEY = "hashtextextended($1, 0)";

export interface LinkListener {
  onText(sender: number, text: string): void;
  onRollCall(alive: number[]): void;
  onReconnected(): void;
}

/** A process's own connection to a PostgreSQL server: it holds its locks, and carries its words to the others. */
export class Link {
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly locks = new Set<string>();
  private isEnded = false;

  constructor(
    private readonly url: string,
    private readonly processId: number,
    private readonly log: Log,
    private readonly listener: LinkListener,
  ) {}

  async open(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.url,
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
      pipeline: true,
    });
    const reader = new PieceReader(this.processId);
    client.on("error", (err) => this.drop(client, err));
    client.on("notification", ({ payload = "" }) => {
      const whole = reader.read(payload);
      if (whole) this.listener.onText(whole.sender, whole.text);
    });
    try {
      await client.connect();
      await client.query(SET_UP);
      await client.query(TAKE_PRESENCE, [this.processId]);
      for (const key of this.locks) await client.query(`select pg_try_advisory_lock(${LOCK_KEY})`, [key]);
    } catch (error) {
      void client.end().catch(() => {});
      throw error;
    }
    this.client = client;
    if (this.isEnded) return this.end();
    await this.callRoll(client);
  }

  /** Lost while the database is away. */
  async send(text: string): Promise<void> {
    const { client } = this;
    await client
      ?.query("select pg_notify('parloir', piece) from unnest($1::text[]) piece", [toPieces(this.processId, text)])
      .catch((err: unknown) => this.drop(client, err));
  }

  async tryLock(key: string): Promise<boolean> {
    if (!this.client) throw asOutage(new Error("The database cannot be reached."));
    const { rows } = await this.client.query<{ got: boolean }>(`select pg_try_advisory_lock(${LOCK_KEY}) as got`, [
      key,
    ]);
    if (rows[0]?.got) this.locks.add(key);
    return this.locks.has(key);
  }

  async unlock(key: string): Promise<void> {
    const { client } = this;
    this.locks.delete(key);
    await client
      ?.query(`select pg_advisory_unlock(${LOCK_KEY})`, [key])
      .catch((err: unknown) => this.drop(client, err));
  }

  async end(): Promise<void> {
    const { client } = this;
    this.isEnded = true;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }

  private async callRoll(client: pg.Client): Promise<void> {
    try {
      const { rows } = await client.query<{ id: string }>(LIVE_PROCESSES);
      if (this.client !== client) return;
      this.listener.onRollCall(rows.map(({ id }) => Number(id)));
      this.timer = setTimeout(() => void this.callRoll(client), ROLL_CALL_MS);
    } catch (err) {
      this.drop(client, err);
    }
  }

  private drop(client: pg.Client, err: unknown): void {
    if (this.client !== client) return;
    this.log.warn({ err: asOutage(err) }, "The connection to the other processes was lost");
    this.client = undefined;
    client.connection.stream.destroy();
    this.reconnectSoon();
  }

  private reconnectSoon(): void {
    clearTimeout(this.timer);
    if (this.isEnded) return;
    this.timer = setTimeout(() => {
      this.open().then(
        () => this.client && this.listener.onReconnected(),
        () => this.reconnectSoon(),
      );
    }, RECONNECT_MS);
  }
}
