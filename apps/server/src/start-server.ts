import type { FastifyInstance } from "fastify";
import { type Assistant, createAssistant } from "./assistant/assistant.ts";
import { createBilling } from "./billing/billing.ts";
import { answerCommands } from "./commands/answer-commands.ts";
import { type Connectivity, createConnectivity } from "./connectivity/connectivity.ts";
import { createIdentity } from "./identity/identity.ts";
import { scheduleDailyBackups } from "./platform/backups/daily-backups.ts";
import type { Settings } from "./platform/config/settings.ts";
import { StartupError } from "./platform/errors/startup-error.ts";
import type { BinderOptions } from "./platform/http/binder.ts";
import { createApp } from "./platform/http/create-app.ts";
import { Drain } from "./platform/http/drain.ts";
import { declareReady } from "./platform/monitoring/readiness.ts";
import { openPlatform, type Platform } from "./platform/platform.ts";
import { Shutdown } from "./platform/shutdown.ts";

export interface Running {
  platform: Platform;
  /** Lets answers and requests finish, for `PARLOIR_DRAIN_SECONDS` at most or until `hurry` aborts. */
  close(hurry?: AbortSignal): Promise<void>;
}

export interface RunningServer extends Running {
  /** The address that was bound. */
  address: string;
}

export function startServer(
  settings: Settings,
  hooks: Pick<BinderOptions, "onVerifiedResponse"> = {},
): Promise<RunningServer> {
  return closingOnFailure(async (shutdown) => {
    const layers = await openLayers(settings, shutdown);
    const { platform, identity, billing, assistant, connectivity } = layers;
    const app = await createApp(
      platform,
      {
        ...hooks,
        authoriser: identity.authoriser,
        identifyKey: assistant.identifyKey,
        flags: platform.flags,
        handlers: [...identity.handlers, ...billing, ...assistant.handlers, ...connectivity.handlers],
      },
      identity.otherSites,
    );
    const drain = new Drain(app);
    // Answers end first, so that their listeners hear of it before their connections close.
    shutdown.add(() => app.close());
    shutdown.add(() => assistant.close());
    scheduleDailyBackups(platform, shutdown);
    await takeUpWork(layers, settings.runsJobs);
    await answerCommands(platform, shutdown);
    const address = await listen(app, settings);
    const declareStopping = declareReady(platform);

    async function close(hurry?: AbortSignal): Promise<void> {
      declareStopping();
      const deadline = Date.now() + settings.drainSeconds * 1000;
      await drain.run(assistant.isBusy, () => Date.now() >= deadline || hurry?.aborted === true);
      await shutdown.run();
    }
    return { platform, address, close };
  });
}

/** Runs the background jobs, and serves nothing but the metrics port. */
export function startWorker(settings: Settings): Promise<Running> {
  return closingOnFailure(async (shutdown) => {
    if (!settings.databaseUrl)
      throw new StartupError("A worker needs DATABASE_URL, since the embedded database opens in one process only.");
    const layers = await openLayers(settings, shutdown);
    shutdown.add(() => layers.assistant.close());
    await takeUpWork(layers, true);
    shutdown.add(declareReady(layers.platform));
    return { platform: layers.platform, close: () => shutdown.run() };
  });
}

interface Layers {
  platform: Platform;
  identity: Awaited<ReturnType<typeof createIdentity>>;
  billing: Awaited<ReturnType<typeof createBilling>>;
  assistant: Assistant;
  connectivity: Connectivity;
}

async function openLayers(settings: Settings, shutdown: Shutdown): Promise<Layers> {
  const platform = await openPlatform(settings, shutdown);
  const identity = await createIdentity(platform);
  const billing = await createBilling(platform);
  const assistant = createAssistant(platform);
  const connectivity = createConnectivity(platform);
  shutdown.add(() => platform.jobs.stop());
  shutdown.add(() => connectivity.close());
  return { platform, identity, billing, assistant, connectivity };
}

/** Takes up what other processes have left, now and whenever one goes. */
async function takeUpWork({ platform, assistant, connectivity }: Layers, runsJobs: boolean): Promise<void> {
  async function resume(): Promise<void> {
    await assistant.resume();
    if (runsJobs) await connectivity.resume();
  }
  await platform.jobs.open();
  await assistant.storeManual();
  await resume();
  platform.cluster.onLoss(resume);
  if (runsJobs) await platform.jobs.work();
}

async function closingOnFailure<Started>(start: (shutdown: Shutdown) => Promise<Started>): Promise<Started> {
  const shutdown = new Shutdown();
  try {
    return await start(shutdown);
  } catch (error) {
    await shutdown.run().catch(() => {});
    throw error;
  }
}

function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  return app
    .listen({ host, port, listenTextResolver: () => `Listening on ${host}, port ${port}` })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code === "EADDRINUSE")
        throw new StartupError(`PORT ${port} is in use. Stop the program that has it, or set another PORT.`);
      if (error.code === "EACCES") throw new StartupError(`PORT ${port} needs more privileges. Set a PORT above 1023.`);
      if (error.syscall) throw new StartupError(`HOST ${JSON.stringify(host)} is not an address of this machine.`);
      throw error;
    });
}
