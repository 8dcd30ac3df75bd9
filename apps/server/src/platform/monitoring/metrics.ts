import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { Settings } from "../config/settings.ts";
import { reasonOf, StartupError } from "../errors/startup-error.ts";
import type { Shutdown } from "../shutdown.ts";

type Labels<Name extends string> = Record<Name, string | number>;
type Reading<Name extends string> = [labels: Labels<Name>, value: number];

/** Prometheus metrics. A label takes few values, and never names a tenant or a member. */
export interface Metrics {
  /** Gives the way to record a duration in seconds, which also counts it. */
  timer<Name extends string>(
    name: string,
    help: string,
    labels: Name[],
  ): (labels: Labels<Name>, seconds: number) => void;
  gauge<Name extends string>(
    name: string,
    help: string,
    labels: Name[],
    read: () => Reading<Name>[] | Promise<Reading<Name>[]>,
  ): void;
  /** Until this is called, `/readyz` answers that the process is not ready. */
  setReadiness(isReady: () => Promise<boolean>): void;
}

const PREFIX = "parloir_";
const BUCKETS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 120];

/** They have a port of their own, so that no proxy in front of the app can make them public. A worker is probed there. */
export async function openMetrics({ metrics: address }: Settings, shutdown: Shutdown): Promise<Metrics> {
  if (!address) return { timer: () => () => {}, gauge: () => {}, setReadiness: () => {} };
  const { Registry, Histogram, Gauge, collectDefaultMetrics } = await import("prom-client");
  const register = new Registry();
  collectDefaultMetrics({ register });

  let isReady = async (): Promise<boolean> => false;
  const server = createServer(({ url }, response) => {
    const path = url?.split("?")[0];
    if (path === "/healthz") return answerProbe(response, true);
    if (path === "/readyz") return void isReady().then((isOk) => answerProbe(response, isOk));
    if (path !== "/metrics") return void response.writeHead(404).end();
    register.metrics().then(
      (text) => response.writeHead(200, { "content-type": register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(address.port, address.host), "listening").catch((error: unknown) => {
    throw new StartupError(`PARLOIR_METRICS_PORT cannot be opened: ${reasonOf(error)}.`);
  });
  shutdown.add(() => server.close().closeAllConnections());

  const registers = [register];
  return {
    setReadiness(check) {
      isReady = check;
    },
    timer(name, help, labelNames) {
      const histogram = new Histogram<string>({ name: PREFIX + name, help, labelNames, buckets: BUCKETS, registers });
      return (labels, seconds) => histogram.observe(labels, seconds);
    },
    gauge(name, help, labelNames, read) {
      const gauge: InstanceType<typeof Gauge<string>> = new Gauge<string>({
        name: PREFIX + name,
        help,
        labelNames,
        registers,
        // The other metrics matter most when the database is away.
        async collect(): Promise<void> {
          const readings = await Promise.resolve(read()).catch(() => []);
          gauge.reset();
          for (const [labels, value] of readings) gauge.set(labels, value);
        },
      });
    },
  };
}

function answerProbe(response: ServerResponse, isOk: boolean): void {
  response.writeHead(isOk ? 200 : 503, { "content-type": "application/json" });
  response.end(JSON.stringify({ status: isOk ? "ok" : "not_ready" }));
}
