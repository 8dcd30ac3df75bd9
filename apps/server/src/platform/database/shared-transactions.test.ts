import { expect, test } from "vitest";
import { gate } from "../../test-support/scripted-model.ts";
import { SharedTransactions } from "./shared-transactions.ts";

test("work that waits behind a stuck transaction goes on together, in another", async () => {
  let opened = 0;
  const shared = new SharedTransactions((_tenant, work) => work(++opened), 2);
  const lock = gate();
  const stuck = shared.run("acme", (tx) => lock.then(() => tx));
  const behind = [1, 2, 3].map(() => shared.run("acme", async (tx) => tx));
  expect(opened).toBe(1);
  expect(await Promise.all(behind)).toEqual([2, 2, 2]);
  lock.open();
  expect(await stuck).toBe(1);
});
