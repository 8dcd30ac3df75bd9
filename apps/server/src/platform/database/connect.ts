import type { Pool, PoolConfig } from "pg";
import { backUpBeforeMigration } from "../backups/backup-folder.ts";
import type { Settings } from "../config/settings.ts";
import { codeOf, reasonOf, StartupError } from "../errors/startup-error.ts";
import type { Log } from "../log.ts";
import type { Shutdown } from "../shutdown.ts";
import { renewPlans } from "./embedded/renew-plans.ts";
import { startEmbeddedDatabase } from "./embedded/start.ts";
import { migrateDatabase } from "./migrate.ts";
import { WatchedPool } from "./outage.ts";

const OLDEST_POSTGRES = 15;
const DUPLICATE_TABLE = "42P07";

export interface Connection {
  pool: Pool;
  tenantRole: string;
}

/** Opens `DATABASE_URL` or the embedded database, as it is. */
export async function openPool(settings: Settings, log: Log, shutdown: Shutdown): Promise<Pool> {
  const { databaseUrl } = settings;
  const config: PoolConfig = databaseUrl
    ? { connectionString: databaseUrl, max: settings.databaseConnections, connectionTimeoutMillis: 10_000 }
    : { ...(await startEmbeddedDatabase(settings, shutdown)), max: 1, idleTimeoutMillis: 0 };
  const pool = new WatchedPool({ ...config, pipeline: true });
  shutdown.add(() => pool.end());
  pool.on("error", (err) => log.warn({ err }, "An idle database connection was lost"));

  // Compiling a query takes longer than running any of ours.
  if (databaseUrl) pool.on("connect", (client) => void client.query("set jit = off").catch(() => {}));

  if (databaseUrl) await checkServer(pool);
  return pool;
}

/** Opens the database, and migrates it. */
export async function connect(settings: Settings, log: Log, shutdown: Shutdown): Promise<Connection> {
  const { databaseUrl } = settings;
  const pool = await openPool(settings, log, shutdown);
  const tenantRole = await migrateDatabase(pool, (client) => backUpBeforeMigration(settings, log, client)).catch(
    (error: unknown) => {
      if (!databaseUrl || error instanceof StartupError) throw error;
      const remedy = codeOf(error) === DUPLICATE_TABLE ? " Parloir needs a database of its own." : "";
      throw new StartupError(`DATABASE_URL names a database that cannot be migrated: ${reasonOf(error)}.${remedy}`);
    },
  );
  if (!databaseUrl) shutdown.add(renewPlans(pool, log));
  return { pool, tenantRole };
}

async function checkServer(pool: Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      "select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding",
    )
    .catch((error: unknown) => {
      throw new StartupError(`DATABASE_URL names a database that cannot be opened: ${reasonOf(error)}.`);
    });
  for (const { major, encoding } of rows) {
    if (major < OLDEST_POSTGRES) {
      throw new StartupError(`DATABASE_URL names PostgreSQL ${major}, and Parloir needs ${OLDEST_POSTGRES} or later.`);
    }
    if (encoding !== "UTF8")
      throw new StartupError(`DATABASE_URL names a database in ${encoding}, and Parloir needs UTF8.`);
  }
}
