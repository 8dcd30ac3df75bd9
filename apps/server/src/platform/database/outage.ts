// Telling a database that is away from a query that is wrong, and from any other server that is away.
import { setTimeout as sleep } from "node:timers/promises";
import pg, { type PoolClient } from "pg";

const RETRY_MS = 500;
/** A failed connection, and a server that is stopping, has crashed or is starting. */
const SQL_STATES = /^(08(?!P01)...|57P0[123])$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES = /^Connection terminated|^Client (has encountered a connection error|was closed)/;

/** A property, since pg-boss reports copies of errors. */
const IS_OUTAGE = Symbol("outage");

export function asOutage<Thrown>(error: Thrown): Thrown {
  if (error instanceof Error) Object.assign(error, { [IS_OUTAGE]: true });
  return error;
}

export function isOutage(error: unknown): boolean {
  if (typeof error === "object" && error !== null && IS_OUTAGE in error) return true;
  if (!(error instanceof Error)) return false;
  if (DRIVER_MESSAGES.test(error.message)) return true;
  return error instanceof pg.DatabaseError ? SQL_STATES.test(error.code ?? "") : isOutage(error.cause);
}

/** Runs work that can be repeated, again and again while the database is away, until `closing` aborts. */
export async function outlastOutage<T>(closing: AbortSignal, work: () => Promise<T>): Promise<T> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      return await work();
    } catch (error) {
      if (closing.aborted || !isOutage(error)) throw error;
    }
  }
}

type OnConnected = Parameters<pg.Pool["connect"]>[0];

/** Marks its connections' errors, whose codes are those of any socket. */
export class WatchedPool extends pg.Pool {
  constructor(config: pg.PoolConfig) {
    super(config);
    // The query in flight reports the same error; unheard, this one would end the process.
    this.on("connect", (client) => client.on("error", asOutage));
  }

  override connect(): Promise<PoolClient>;
  override connect(callback: OnConnected): void;
  override connect(callback?: OnConnected): Promise<PoolClient> | undefined {
    if (callback) return void super.connect((error, client, done) => callback(asOutage(error), client, done));
    return super.connect().catch((error: unknown) => Promise.reject(asOutage(error)));
  }
}
