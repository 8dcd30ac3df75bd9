// Two servers and a worker on one PostgreSQL. The tests run in order: the last ones stop processes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Chat, formOf, hintsOf, Member, textOf } from "./test-support/member.ts";
import { hasNginx, startNginx } from "./test-support/nginx.ts";
import { gate, startScriptedModel } from "./test-support/scripted-model.ts";
import { newDatabase } from "./test-support/server-database.ts";
import { freePort, spawnServer } from "./test-support/server-process.ts";
import { startStandIn } from "./test-support/stand-in.ts";
import { newStorage } from "./test-support/storage.ts";
import { awaitedCall, calling, callsOf, createAgentWith, createTool } from "./test-support/tools.ts";
import { until } from "./test-support/until.ts";

const streamedText = (events) => events.flatMap(({ message }) => (message.fromUser ? [] : textOf(message))).join("");

const desk = await startStandIn(() => "Closed");

describe.runIf(process.env.TEST_DATABASE_URL)("many processes", () => {
  const running = [];
  let [model, shared, a, b, worker, agent] = [];

  async function start(command: string) {
    const [port, metricsPort] = [`${await freePort()}`, `${await freePort()}`];
    const process = spawnServer({ ...shared, PORT: port, PARLOIR_METRICS_PORT: metricsPort }, [], [command]);
    running.push(process);
    expect(await process.ready, process.output).toBe(true);
    const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    const probe = async (path) => (await fetch(`http://127.0.0.1:${metricsPort}${path}`)).status;
    return Object.assign(process, { port, metrics, probe, member: new Member(`http://127.0.0.1:${port}`) });
  }

  /** One conversation, as each server serves it. */
  async function openOnBoth(of = agent) {
    const onA = await a.member.openChat(of);
    return [onA, new Chat(b.member, onA.id)];
  }

  beforeAll(async () => {
    model = await startScriptedModel();
    // An empty database, which all three then want to migrate at once.
    const [storage, empty] = [await newStorage(), await newDatabase()];
    shared = {
      ...storage.settings,
      ...empty.settings,
      ...model.env,
      PARLOIR_SECRET: readFileSync(join(storage.settings.PARLOIR_DATA_DIR, "secret"), "utf8"),
      PARLOIR_PUBLIC_URL: "http://localhost",
      PARLOIR_JOBS: "off",
      PARLOIR_DRAIN_SECONDS: "60",
      PARLOIR_LOG_REQUESTS: "on",
      PARLOIR_TRUSTED_PROXIES: "127.0.0.1",
      PARLOIR_ALLOWED_PRIVATE_HOSTS: "127.0.0.1",
    };
    running.push({ stop: () => Promise.all([storage.remove(), empty.remove(), model.close()]) });
    [a, b, worker] = await Promise.all([start("serve"), start("serve"), start("worker")]);
    await a.member.signUpFirst();
    b.member.token = a.member.token;
    agent = await a.member.createAgent({ "leave.md": `Paid leave is 27 days. ${"Congés payés 🌴. ".repeat(60)}` });
  });

  afterAll(async () => {
    for (const each of running.reverse()) await each.stop();
  });

  test("the worker alone runs the jobs", async () => {
    expect(agent.documents).toMatchObject([{ status: { type: "ready" } }]);
    const indexed = /parloir_job_seconds_count\{queue="source.index",outcome="done"\} [1-9]/;
    await until("the job to be counted", async () => indexed.test(await worker.metrics()));
    expect(await a.metrics()).not.toMatch(indexed);
    expect(await a.metrics()).toContain("parloir_processes 3");
  });

  test("the worker is probed on its metrics port", async () => {
    expect(await Promise.all(["/healthz", "/readyz", "/"].map(worker.probe))).toEqual([200, 200, 404]);
  });

  test("an answer that starts on one server is resumed on the other, with nothing lost or doubled", async () => {
    const [onA, onB] = await openOnBoth();
    const fromStart = await onB.listen();
    const [middle, end] = [gate(), gate()];
    const long = " é🌴".repeat(4000);
    model.willReply({ steps: ["You", " get", " 27", middle, " days", long, end, " [1]."] });
    const first = await onA.listen();
    await onA.send("How much leave?");
    const before = await first.readUntil((message) => textOf(message).endsWith("get"));
    first.close();

    const resumed = await onB.listen(before.at(-1).id);
    middle.open();
    const during = await resumed.readUntil((message) => textOf(message).endsWith("🌴"));
    expect((await onB.transcript()).dialog_in_progress).toBe(true);
    expect(await b.member.outcome("POST", `${onB.path}/messages`, { id: crypto.randomUUID(), message: "And?" })).toBe(
      "409 dialog_in_progress",
    );
    end.open();
    const text = `You get 27 days${long} [1].`;
    expect(streamedText([...before, ...during, ...(await resumed.readUntil())])).toBe(text);
    const whole = await fromStart.readUntil();
    expect([textOf(whole[0].message), streamedText(whole)]).toEqual(["How much leave?", text]);
    expect(await onB.answer()).toMatchObject({ status: "done", citations: [{ document: { name: "leave.md" } }] });

    // The next turn is the other server's, and the same stream carries it.
    model.willReply({ steps: ["Yes", "."] });
    await onB.send("Sure?");
    expect(streamedText(await fromStart.readUntil())).toBe("Yes.");
    for (const stream of [fromStart, resumed]) stream.close();
  });

  test("a stop on the other server ends the answer, and keeps all that was shown", async () => {
    const [onA, onB] = await openOnBoth();
    model.willReply({ steps: ["You get", gate()] });
    const stream = await onB.listen();
    await onA.send("How much leave?");
    await stream.readUntil((message) => textOf(message) === "You get");
    await b.member.call("POST", `${onB.path}/stop`);
    const answer = (await onB.transcript()).messages.at(-1);
    expect([answer.status, textOf(answer)]).toEqual(["stopped", "You get"]);
    await until("the model to be left", async () => (await a.metrics()).includes("parloir_answers_running 0"));
    stream.close();
  });

  test("a call that both servers are asked to approve is made once", async () => {
    const tool = await createTool(a.member, desk.url, [{ name: "close", method: "POST", path: "/close" }]);
    const [onA, onB] = await openOnBoth(await createAgentWith(a.member, tool));
    model.willReply(calling(["desk_close"]));
    await onA.send("Go");
    const { path } = await awaitedCall(onB);
    const outcomes = await Promise.all([b, a].map(({ member }) => member.outcome("POST", path, { approved: true })));
    expect(outcomes.sort()).toEqual(["204 ok", "409 call_not_pending"]);
    expect(callsOf(await onA.answer())).toMatchObject([{ status: "done", result: "Closed" }]);
    expect(desk.requests).toHaveLength(1);
  });

  test("rate limits, a sign-out, flags and applications hold on both", async () => {
    const guess = { email: "nobody@example.org", password: "not-the-password" };
    const statuses = [];
    for (let attempt = 0; attempt < 11; attempt++) {
      const { url } = (attempt % 2 ? a : b).member;
      statuses.push((await new Member(url).request("POST", "/identity/auth/user", guess)).status);
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);

    const other = new Member(a.member.url);
    await other.signIn(a.member.email);
    const onB = Object.assign(new Member(b.member.url), { token: other.token });
    expect(await onB.outcome("GET", "/v1/agentic/agents")).toBe("200 ok");
    await other.call("POST", "/identity/auth/logout", {});
    expect(await onB.outcome("GET", "/v1/agentic/agents")).toBe("401 unauthenticated");

    await a.member.call("PUT", "/identity/operator/flags/groups", { isOn: false });
    await until("the flag", async () => !(await b.member.call("GET", "/identity/configurations/public")).flags.groups);
    const origin = "https://desk.example.org";
    await a.member.call("POST", "/identity/operator/applications", { name: "Desk", url: origin, origins: [origin] });
    await until("the origin", async () => {
      const { headers } = await b.member.request("GET", "/identity/configurations/public", undefined, { origin });
      return headers.get("access-control-allow-origin") === origin;
    });
  });

  test.runIf(hasNginx || process.env.CI)("nginx passes a stream on as it comes, and a large upload whole", async () => {
    const nginx = await startNginx([a.port, b.port]);
    onTestFinished(() => nginx.stop());
    const member = Object.assign(new Member(nginx.url, nginx.send), { token: a.member.token });
    const chat = await member.openChat(agent);
    const rest = gate();
    model.willReply({ steps: ["You get", rest, " 27 days."] });
    const stream = await chat.listen();
    await chat.send("How much leave?");
    const before = await stream.readUntil((message) => textOf(message) === "You get");
    rest.open();
    expect(streamedText([...before, ...(await stream.readUntil())])).toBe("You get 27 days.");
    stream.close();

    const large = `The gate code is 4417.${" ".repeat(30_000_000)}`;
    const documents = `/v1/agentic/data_sources/${agent.source}/documents`;
    const { headers } = await member.request("POST", `${documents}?canary=1`, formOf({ "large.txt": large }));
    expect(await member.call("GET", documents)).toContainEqual(expect.objectContaining({ size: large.length }));
    const id = headers.get("x-request-id");
    await until("both logs", async () => nginx.log().includes(id) && (a.output + b.output).includes(id));
    expect(nginx.log()).not.toContain("canary");
  });

  test("when a server dies, the other fails its answer; one that is stopped finishes its own first", async () => {
    const [onA, onB] = await openOnBoth();
    model.willReply({ steps: ["You get", gate()] });
    const stream = await onB.listen();
    await onA.send("How much leave?");
    await stream.readUntil((message) => textOf(message) === "You get");
    await a.stop("SIGKILL");
    expect((await stream.readUntil()).at(-1).message.status).toBe("failed");
    expect(hintsOf(await onB.answer())).toEqual(["server_restarted"]);

    const rest = gate();
    model.willReply({ steps: ["You get", rest, " 27 days."] });
    await b.member.call("POST", `${onB.path}/regenerate`);
    await stream.readUntil((message) => textOf(message) === "You get");
    const exited = b.stop("SIGTERM");
    await until("the port to close", () =>
      fetch(`${b.member.url}/readyz`).then(
        () => false,
        () => true,
      ),
    );
    expect(await Promise.all(["/healthz", "/readyz"].map(b.probe))).toEqual([200, 503]);
    rest.open();
    const last = await stream.readUntil();
    expect([streamedText(last), last.at(-1).message.status]).toEqual([" 27 days.", "done"]);
    expect([await exited, await worker.stop("SIGTERM")]).toEqual([0, 0]);
  });

  test("the logs are JSON, and hold no message, password or token", () => {
    const output = a.output + b.output + worker.output;
    const lines = output.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
    const route = "/v1/agentic/conversations/:conversation/messages";
    const { tenantId, userId } = a.member;
    expect(lines).toContainEqual(
      expect.objectContaining({
        level: "info",
        requestId: expect.any(String),
        method: "POST",
        route,
        tenantId,
        userId,
      }),
    );
    expect(lines).toContainEqual(expect.objectContaining({ status: 429, errorCode: "rate_limited" }));
    expect(lines.filter(({ level }) => level === "error")).toEqual([]);
    for (const secret of ["How much leave", "27 days", "not-the-password", "otters", "canary", a.member.token])
      expect(output).not.toContain(secret);
  });
});
