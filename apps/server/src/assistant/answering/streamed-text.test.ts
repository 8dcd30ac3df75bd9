import { expect, test } from "vitest";
import { until } from "../../test-support/until.ts";
import { CollectedAnswer } from "./collected-answer.ts";
import { StreamedText } from "./streamed-text.ts";

function startReply(gatherMs: number) {
  const appended = [];
  const writer = Object.assign(new CollectedAnswer((text) => appended.push(text)), { gatherMs });
  return { appended, stream: new StreamedText(writer, (index) => index === 1) };
}

test("on a quiet server, each token is passed on", () => {
  const { stream, appended } = startReply(0);
  for (const token of ["a", "b"]) stream.push(token);
  expect(appended).toEqual(["a", "b"]);
});

test("on a busy one the first word goes at once, and the rest is gathered until a pause or the end", async () => {
  const { stream, appended } = startReply(5);
  for (const token of ["<think>", "hm</think>", "a", "b", "c [", "7]", "."]) stream.push(token);
  expect(appended).toEqual(["a"]);
  await until("the gathered text", () => appended.length === 2);
  for (const token of [" d", " [1", "]"]) stream.push(token);
  stream.end();
  expect([appended.slice(0, 2), appended.join("")]).toEqual([["a", "bc."], "abc. d [1]"]);
});
