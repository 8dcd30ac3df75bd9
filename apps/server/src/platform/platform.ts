import { accessSync, constants, mkdirSync } from "node:fs";
import { Captcha } from "./captcha/captcha.ts";
import { Cluster } from "./cluster/cluster.ts";
import type { Settings } from "./config/settings.ts";
import { connect } from "./database/connect.ts";
import { createDatabase, type Database } from "./database/database.ts";
import { copyRunningDatabase } from "./database/embedded/copy-folder.ts";
import { vacuum } from "./database/embedded/vacuum.ts";
import { OutageWatch } from "./database/outage-watch.ts";
import { forgottenUrlWarning, markDatabaseInUse } from "./database/server-mark.ts";
import { reasonOf, StartupError } from "./errors/startup-error.ts";
import { Events } from "./events/events.ts";
import { sweepAbandonedFiles } from "./files/stored-files.ts";
import { sweepRateLimits } from "./http/rate-limit.ts";
import { Flags } from "./instance/feature-flags.ts";
import { Jobs } from "./jobs/jobs.ts";
import { createLog, type Log } from "./log.ts";
import { createMailer, type SendMail } from "./mail/mailer.ts";
import { type Metrics, openMetrics } from "./monitoring/metrics.ts";
import { OutboundClient } from "./outbound/outbound-client.ts";
import { loadSecrets } from "./secrets/load-secrets.ts";
import type { Secrets } from "./secrets/secrets.ts";
import type { Shutdown } from "./shutdown.ts";
import { createTexter, type SendSms } from "./sms/texter.ts";

/** What every feature may use. */
export interface Platform {
  settings: Settings;
  log: Log;
  database: Database;
  /** Names this process in rows that it is working on. See `isProcessAlive`. */
  processId: number;
  cluster: Cluster;
  metrics: Metrics;
  /** Copies the embedded database, if that is the one in use. See `copyRunningDatabase`. */
  copyDatabase: (() => Promise<string>) | undefined;
  secrets: Secrets;
  jobs: Jobs;
  events: Events;
  sendMail: SendMail;
  sendSms: SendSms;
  captcha: Captcha;
  flags: Flags;
  outbound: OutboundClient;
}

export async function openPlatform(settings: Settings, shutdown: Shutdown): Promise<Platform> {
  const outages = new OutageWatch();
  const log = createLog(settings.logLevel, () => outages.isAway());
  prepareDataFolder(settings.dataDir);
  const warning = forgottenUrlWarning(settings);
  if (warning) log.warn(warning);
  const { pool, tenantRole } = await connect(settings, log, shutdown);
  if (settings.databaseUrl) outages.start(pool, log, shutdown);
  const database = createDatabase(pool, tenantRole);
  const secrets = await loadSecrets(settings, database);
  if (settings.databaseUrl) await markDatabaseInUse(settings);

  const cluster = new Cluster(log);
  shutdown.add(() => cluster.leave());
  await cluster.join(settings.databaseUrl, pool);
  const metrics = await openMetrics(settings, shutdown);
  metrics.gauge("processes", "Processes on this database", [], () => [[{}, cluster.peerCount + 1]]);
  metrics.gauge("database_connections", "Pooled connections, and transactions that wait for one", ["state"], () => [
    [{ state: "busy" }, pool.totalCount - pool.idleCount],
    [{ state: "idle" }, pool.idleCount],
    [{ state: "awaited" }, pool.waitingCount],
  ]);

  const isEmbedded = settings.databaseUrl === undefined;
  const jobs = new Jobs(pool, isEmbedded, { log, cluster, metrics });
  if (isEmbedded) jobs.schedule("database.vacuum", "40 * * * *", () => vacuum(pool));
  else jobs.schedule("rate-limits.sweep", "45 * * * *", () => sweepRateLimits(database));
  const copyDatabase = isEmbedded ? () => copyRunningDatabase(pool, settings.dataDir) : undefined;
  jobs.schedule("files.sweep", "20 * * * *", () => sweepAbandonedFiles(database));

  const outbound = new OutboundClient(settings.allowedPrivateHosts);
  shutdown.add(() => outbound.close());
  const sendMail = createMailer(settings, jobs, secrets, log);
  const sendSms = createTexter(settings, jobs, secrets, log);
  const captcha = new Captcha(settings, database, secrets, log);
  const flags = await Flags.load(settings, database, cluster);
  const events = new Events();
  const { processId } = cluster;
  return {
    settings,
    log,
    database,
    processId,
    cluster,
    metrics,
    copyDatabase,
    secrets,
    jobs,
    events,
    sendMail,
    sendSms,
    captcha,
    flags,
    outbound,
  };
}

export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StartupError(`PARLOIR_DATA_DIR must be a folder that Parloir can write to: ${reasonOf(error)}.`);
  }
}
