import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./until.ts";

const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
const HOST = fileURLToPath(new URL("../../dist/tests/server-host.js", import.meta.url));
const BASE_SETTINGS = { PARLOIR_OLLAMA_URL: "off", PARLOIR_DRAIN_SECONDS: "0", PARLOIR_LOG_REQUESTS: "off" };
/** Optimising the embedded database's WebAssembly takes longer than it saves in one test. */
const QUICK_START = ["--liftoff-only"];

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  return port;
}

/** Runs the built server with these settings and no others, except that it never looks for a real Ollama. `ready` is false if it exits instead. */
export function spawnServer(settings: Record<string, string>, nodeFlags = QUICK_START, args: string[] = []) {
  const { PATH, SYSTEMROOT } = process.env;
  const child = spawn(process.execPath, [...nodeFlags, MAIN, ...args], {
    env: { PATH, SYSTEMROOT, ...BASE_SETTINGS, ...settings },
  });
  const exited = once(child, "close").then(([code]) => code);
  const server = {
    output: "",
    pid: child.pid,
    exited,
    ready: new Promise<boolean>((resolve) => {
      exited.then(() => resolve(false));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => {
          server.output += text;
          if (/(Parloir|The worker) is ready/.test(server.output)) resolve(true);
        });
      }
    }),
    stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return exited;
    },
  };
  return server;
}

/** A process that runs one built server at a time. `run` with no settings only stops the last. */
export async function startServerHost() {
  const { PATH, SYSTEMROOT } = process.env;
  const child = fork(HOST, {
    env: { PATH, SYSTEMROOT },
    execArgv: QUICK_START,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const died = once(child, "exit").then(() => Promise.reject(new Error("The servers' process has ended.")));
  const done = () => Promise.race([once(child, "message"), died]);
  await done();
  return {
    run(settings?: Record<string, string>) {
      child.send({ settings: settings && { ...BASE_SETTINGS, ...settings } });
      return done();
    },
    close: () => void child.kill("SIGKILL"),
  };
}

/** Makes a migrated instance with the manual indexed and no account. A copy of it has neither to do again. */
export async function makeTemplate(dataDir: string, settings = {}) {
  const own = { PORT: `${await freePort()}`, PARLOIR_DATA_DIR: dataDir, PARLOIR_LOG_LEVEL: "debug" };
  const server = spawnServer({ ...own, ...settings });
  if (!(await server.ready)) throw new Error(server.output);
  await until("the manual to be indexed", () => server.output.includes("A source is indexed"));
  await server.stop("SIGTERM");
  // The embedded database clears its whole cache as it starts, and a test never fills it.
  if (!("DATABASE_URL" in settings))
    appendFileSync(join(dataDir, "database", "postgresql.auto.conf"), "shared_buffers = 16MB\n");
}
