import { expect, test } from "vitest";
import { batched, batchedWrite } from "./batched.ts";

test("calls of one moment share a run, unless they are of another transaction", async () => {
  const collect = batched(async (_tx, inputs) => inputs.map((input) => `${input} of ${inputs.join("")}`));
  const [one, other] = [{}, {}];
  expect(await Promise.all([collect(one, "a"), collect(other, "b"), collect(one, "c")])).toEqual([
    "a of ac",
    "b of b",
    "c of ac",
  ]);
  expect(await collect(one, "d")).toBe("d of d");
});

test("a run that fails, fails each of its callers", async () => {
  const refuse = batchedWrite(() => Promise.reject(new Error("refused")));
  const tx = {};
  const outcomes = await Promise.allSettled([refuse(tx, 1), refuse(tx, 2)]);
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(["refused", "refused"]);
});
