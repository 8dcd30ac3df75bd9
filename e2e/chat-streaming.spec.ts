import { HANDBOOK, openChat } from "./support/chat-page.ts";
import { expect, gate, test, WITH_MOTION } from "./support/fixtures.ts";
import { countRenders } from "./support/render-count.ts";

test.use(WITH_MOTION);

function lines(from: number, to: number) {
  return Array.from({ length: to - from + 1 }, (_, at) => `Line ${from + at}.\n\n`);
}

for (const way of ["wheel", "scrollbar"]) {
  test(`scrolling up 40 px by ${way} while 300 lines stream keeps the view`, async ({ page, owner, model }) => {
    const [scrolled, returned] = [gate(), gate()];
    model.willReply({
      steps: [...lines(1, 150), scrolled, ...lines(151, 250), returned, ...lines(251, 300)],
      gapMs: 20,
    });
    const chat = await openChat(page, `/chat/new/${(await owner.createAgent(HANDBOOK)).uuid}`);
    await chat.ask("How much paid leave?");
    await expect(chat.answers).toContainText("Line 50.");
    await expect.poll(chat.gapBelow).toBeLessThanOrEqual(1);

    await chat.viewport.hover();
    if (way === "wheel") await page.mouse.wheel(0, -40);
    else await chat.viewport.evaluate((element) => element.scrollBy(0, -40));
    const toEnd = page.getByRole("button", { name: "Go to the latest message" });
    await expect(toEnd).toBeVisible();
    await expect(chat.answers).toContainText("Line 150.");
    const top = await chat.scrollTop();
    scrolled.open();
    await expect(chat.answers).toContainText("Line 250.");
    expect(await chat.scrollTop()).toBe(top);

    await toEnd.click();
    returned.open();
    await expect(chat.answers.getByText("Line 300.")).toBeInViewport();
    await expect(page.getByRole("button", { name: "Copy answer" })).toBeInViewport();
    await expect(toEnd).toBeHidden();
  });
}

test("typing and streaming render no more below 500 messages with tables than in an empty chat", async ({
  page,
  owner,
  model,
}) => {
  const agent = await owner.createAgent(HANDBOOK);
  const takeRenders = await countRenders(page);

  async function measure(historyLength: number) {
    const [measuring, done] = [gate(), gate()];
    model.willReply({ steps: ["First words.\n\nThen ", measuring, "some **more** ", "last words ", done] });
    const { id, path } = await owner.openChat(agent);
    const table = [{ id: "text", format: "markdown", value: "| A | B |\n|---|---|\n| 1 | 2 |" }];
    const history = Array.from({ length: historyLength }, (_, at) => ({
      id: `old-${at}`,
      fromUser: at % 2 === 0,
      parts: table,
    }));
    await page.route(`**${path}`, async (route) => {
      const conversation = await (await route.fetch()).json();
      const messages = [...history, ...conversation.messages];
      await route.fulfill({ json: { ...conversation, messages } });
    });
    await owner.call("POST", `${path}/messages`, { id: crypto.randomUUID(), message: "How much paid leave?" });
    const chat = await openChat(page, `/chat/${id}`);
    await expect(chat.answers.last()).toContainText("Then");
    await expect(page.locator("table")).toHaveCount(historyLength / 2);

    expect((await takeRenders()).at(-1)).toBeGreaterThan(historyLength);
    await chat.composer.pressSequentially("Next");
    const keystroke = await takeRenders();
    measuring.open();
    await expect(chat.answers.last()).toContainText("last words");
    const chunk = await takeRenders();
    await expect(chat.composer).toHaveValue("Next");
    done.open();
    return { keystroke, chunk };
  }

  const empty = await measure(0);
  const long = await measure(500);
  for (const cause of ["keystroke", "chunk"]) {
    // The median leaves out a commit made meanwhile by the rest of the page.
    const median = long[cause][Math.floor((long[cause].length - 1) / 2)];
    expect(median).toBeLessThanOrEqual(empty[cause].at(-1));
  }
});

test("stop keeps the words, and the answer can be asked for again", async ({ page, owner, model }) => {
  model.willReply({ steps: ["So far so good. ", gate()] }, { steps: ["A whole answer."] });
  const chat = await openChat(page, `/chat/new/${(await owner.createAgent(HANDBOOK)).uuid}`);
  await chat.ask("How much paid leave?");
  await expect(chat.answers).toContainText("So far so good.");
  await page.getByRole("button", { name: "Stop answering" }).click();
  await expect(chat.answers).toContainText(/So far so good\..*Stopped/);
  await expect(chat.composer).toBeFocused();
  await page.getByRole("button", { name: "Answer again" }).click();
  await expect(chat.answers).toHaveText("A whole answer.2 / 2");
});

test("a blocked stream falls back on polling", async ({ page, owner, model }) => {
  model.willReply({ steps: ["By ", "polling."], gapMs: 50 });
  await page.route("**/listen", (route) => route.abort());
  const chat = await openChat(page, `/chat/new/${(await owner.createAgent(HANDBOOK)).uuid}`);
  await chat.ask("How much paid leave?");
  await expect(chat.answers).toHaveText("By polling.");
});

test("an answer cut by a crash fails when the server is back, and a retry replaces it @restarts", async ({
  page,
  owner,
  model,
  server,
}) => {
  model.willReply({ steps: ["Half of it ", gate()] }, { steps: ["All of it."] });
  const chat = await openChat(page, `/chat/new/${(await owner.createAgent(HANDBOOK)).uuid}`);
  await chat.ask("How much paid leave?");
  await expect(chat.answers).toContainText("Half of it");
  await server.stop("SIGKILL");
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  await chat.answers.getByRole("button", { name: "Try again" }).click();
  await expect(chat.answers).toHaveText("All of it.2 / 2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
