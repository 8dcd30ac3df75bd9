import { afterAll, expect, test } from "vitest";
import { Member } from "../../test-support/member.ts";
import { freePort, spawnServer } from "../../test-support/server-process.ts";
import { newStorage } from "../../test-support/storage.ts";
import { until } from "../../test-support/until.ts";

const storage = await newStorage();
const [port, metricsPort] = [await freePort(), await freePort()];
const server = spawnServer({
  ...storage.settings,
  PORT: `${port}`,
  PARLOIR_METRICS_PORT: `${metricsPort}`,
  PARLOIR_LOG_REQUESTS: "on",
  PARLOIR_TRUSTED_PROXIES: "10.0.0.0/8,::1",
});
afterAll(() => server.stop().then(storage.remove));
await server.ready;
const visitor = new Member(`http://127.0.0.1:${port}`);
const logged = () => server.output.split("\n").flatMap((line) => (/^\{.*\}$/.test(line) ? JSON.parse(line) : []));

test("a request is logged under the id that it is answered with, by its route and not its address", async () => {
  const forged = { "x-request-id": '"}{"level":"fatal' };
  const { headers } = await visitor.request("GET", "/v1/agentic/agents/canary?search=canary", undefined, forged);
  const requestId = headers.get("x-request-id");
  expect(requestId).toMatch(/^[\da-f-]{36}$/);
  const line = await until("its line", () => logged().find((each) => each.requestId === requestId));
  expect(line).toMatchObject({ method: "GET", route: "/v1/agentic/agents/:agent", status: 401, ip: "127.0.0.1" });
  expect(server.output).not.toContain("canary");
});

test("metrics are on their own port only", async () => {
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain('_seconds_count{method="GET",route="/v1/agentic/agents/:agent",status="401"} 1');
  expect(metrics).toMatch(/parloir_jobs_waiting\{queue="mail.send"\} 0/);
  expect(metrics).toMatch(/process_resident_memory_bytes \d+/);
  for (const path of ["/metrics", "/metrics/", "/metrics?name=up"])
    expect(await visitor.outcome("GET", path)).toBe("404 unknown_operation");
});

test("forwarding headers from a peer that is not trusted are ignored, with one warning", async () => {
  for (const id of ["forwarded-1", "forwarded-2"])
    await visitor.request("GET", "/v1/agentic/agents", undefined, {
      "x-forwarded-for": "192.0.2.7",
      "x-request-id": id,
    });
  await until("both lines", () => logged().some(({ requestId }) => requestId === "forwarded-2"));
  expect(logged().filter(({ level }) => level === "warn")).toMatchObject([
    { msg: expect.stringMatching(/from 127\.0\.0\.1 are ignored.*PARLOIR_TRUSTED_PROXIES/) },
  ]);
  expect(server.output).not.toContain("192.0.2.7");
});
