import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedModel } from "../scripted-model.ts";
import { seeded } from "../seeded.ts";
import { freePort, spawnServer } from "../server-process.ts";
import { until } from "../until.ts";
import { badModel, PRIVATE_WORDS, stalledReader } from "./bad-peers.ts";
import { startOwnPostgres } from "./own-postgres.ts";
import { PatientMember } from "./patient-member.ts";
import { answers, syncs, uploads, webhooks } from "./workloads.ts";

export interface FaultPlan {
  dataDir: string;
  seed: number;
  kills: number;
  /** With any, the run is on a PostgreSQL server of its own. */
  databaseRestarts: number;
  report(line: string): void;
}

/** Rejects if anything that was acknowledged is lost or doubled, or stays in progress. */
export async function runFaults(plan: FaultPlan) {
  const cleanUps = [];
  const servers = [];
  try {
    await run(plan, servers, (cleanUp) => cleanUps.unshift(cleanUp));
  } catch (error) {
    for (const line of outputOf(servers)
      .match(/^\{"level":"error".*|^\w*Error.*/gm)
      ?.slice(-8) ?? [])
      plan.report(line.slice(0, 300));
    throw error;
  } finally {
    await servers.at(-1)?.stop();
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const outputOf = (servers) => servers.map(({ output }) => output).join("");

async function run({ dataDir, seed, kills, databaseRestarts, report }: FaultPlan, servers, onEnd) {
  const model = await startScriptedModel();
  onEnd(model.close);
  const postgres = databaseRestarts > 0 ? await startOwnPostgres() : undefined;
  if (postgres) onEnd(postgres.remove);
  const settings = {
    ...model.env,
    ...(postgres && { DATABASE_URL: postgres.url }),
    PORT: `${await freePort()}`,
    PARLOIR_DATA_DIR: dataDir,
    PARLOIR_ALLOWED_PRIVATE_HOSTS: "127.0.0.1",
  };
  async function start(more = {}) {
    servers.push(spawnServer({ ...settings, ...more }));
    assert(await servers.at(-1).ready, servers.at(-1).output);
  }

  await start({ PARLOIR_LLM_TIMEOUT: "3" });
  const member = await new PatientMember(`http://127.0.0.1:${settings.PORT}`).signUpFirst();
  const agent = await member.createAgent({ "office.md": "The office opens at eight." });
  const context = { member, model, agent, onEnd, random: seeded(`${seed} work`) };
  const [, ...workloads] = await Promise.all([
    badModel(context),
    ...[uploads, syncs, webhooks].map(async (prepare) => ({ name: prepare.name, ...(await prepare(context)) })),
  ]);
  report("A model that hangs, cuts off or refuses: each answer failed with its cause, and was asked for again");
  workloads.push({ name: "answers", ...(await answers(context)) });

  let isWorking = true;
  const random = seeded(seed);
  /** Waits for a moment at which the next workload in turn is at work. */
  async function duringWork(turn: number) {
    const { name, isUnderWay } = workloads[(seed + turn) % workloads.length];
    await sleep(random(1000));
    if (isWorking) await until(`${name} to be under way`, () => !isWorking || isUnderWay());
    await sleep(random(15));
    return isWorking;
  }
  async function injectFaults() {
    for (let kill = 0; kill < kills && (await duringWork(kill)); kill++) {
      assert.equal(await servers.at(-1).stop("SIGKILL"), null, "The server had exited by itself");
      await start();
    }
    // Last, since a new server would take up whatever these leave undone.
    for (let restart = 0; restart < databaseRestarts && (await duringWork(restart)); restart++) {
      const loggedBefore = servers.at(-1).output.length;
      const logged = () => servers.at(-1).output.slice(loggedBefore);
      await postgres.stop(restart % 2 === 1);
      try {
        assert.equal(await member.outcome("GET", "/v1/agentic/agents"), "503 not_ready");
        await sleep(500 + random(1500));
      } finally {
        await postgres.start();
      }
      await until("the log to say that the database is back", () => logged().includes("The database is back"));
      assert.deepEqual(logged().match(/The database is (lost|back)|"stack":.*/g), [
        "The database is lost",
        "The database is back",
      ]);
    }
  }
  async function repeat({ step }) {
    while (isWorking) await step();
  }
  const ends = [injectFaults(), ...workloads.map(repeat)].map((work) =>
    work.finally(() => {
      isWorking = false;
    }),
  );
  for (const end of await Promise.allSettled(ends)) if (end.status === "rejected") throw end.reason;
  report(`${kills} kills and ${databaseRestarts} database restarts; ${member.unavailableCount} requests got a 503`);
  for (const { name, check } of workloads) report(`${name}: ${await check()}`);

  await stalledReader(context);
  report("A client that stops reading: the answer ended without it, and it then read all of it");
  assert(!outputOf(servers).includes(PRIVATE_WORDS), "The log holds a member's words");
}
