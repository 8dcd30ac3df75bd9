import { HANDBOOK, openChat } from "./support/chat-page.ts";
import { expect, expectAccessible, test, tokensOf, WITH_MOTION } from "./support/fixtures.ts";

test.use(WITH_MOTION);

const RICH_ANSWER = `Basic is $12, **Pro** is $30 [1].

| Contract | Days | Carry-over | Notice | Approver | Region |
|---|--:|---|---|---|---|
| Full-time | 25 | Until May | Two weeks | Manager | Europe |

\`\`\`sh
# Careful
rm **/*_old $DIR
\`\`\``;

function section(number: number) {
  const text = number === 20 ? "The gate code is 4417." : "Nothing of note happens here. ".repeat(12);
  return `## Section ${number}\n\n${text}`;
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
] as const) {
  test(`a rich answer and its source are usable in ${colorScheme} at ${width} px`, async ({ page, owner, model }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    const site = Array.from({ length: 40 }, (_, number) => section(number)).join("\n\n");
    const agent = await owner.createAgent(
      { "site.md": site },
      { intro: "About the <b>site</b>\nAsk away", starter_questions: ["Gate code?"] },
    );
    model.willReply({ steps: tokensOf(RICH_ANSWER) });
    const chat = await openChat(page, `/chat/new/${agent.uuid}`);
    await expect(chat.viewport.locator("b")).toHaveText("site");
    expect(await chat.viewport.innerText()).toContain("About the site\nAsk away");
    await expectAccessible(page);

    await page.getByRole("button", { name: "Gate code?" }).click();
    await expect(chat.answers).toContainText("Basic is $12, Pro is $30");
    await expect(chat.answers.locator("pre")).toHaveText("# Careful\nrm **/*_old $DIR");
    await expect(chat.answers.locator("pre span").first()).toHaveAttribute("style", /comment/);
    expect(await chat.viewport.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    await expectAccessible(page);

    const marker = page.getByRole("button", { name: "Source 1: site.md" });
    await marker.click();
    const cited = page.getByRole("region", { name: "Cited passage" });
    await expect(cited).toHaveText("The gate code is 4417.");
    await expect(cited).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole(width > 375 ? "complementary" : "dialog", { name: /site\.md/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Show earlier" }).click();
    await expect(page.getByRole("heading", { name: "Section 4", exact: true })).toBeAttached();
    await expect(page.getByRole("heading", { name: "Section 16" })).toBeInViewport();
    await page.keyboard.press("Escape");
    await expect(marker).toBeFocused();
  });
}

test.describe("with no content security policy, as in an app that embeds the chat", () => {
  test.use({ bypassCSP: true });

  test("an image on another host, a javascript: link and a script load and run nothing", async ({
    page,
    owner,
    model,
  }) => {
    const elsewhere = `${new URL(model.env.PARLOIR_LLM_BASE_URL).origin}/pixel.png`;
    const requests = [];
    page.on("request", (request) => request.url() === elsewhere && requests.push(request.url()));
    const html = `<script>window.ran = true</script><img src="${elsewhere}" onerror="window.ran = true">`;
    model.willReply({ steps: [...`![chart](${elsewhere}) [click](javascript:window.ran=true)\n\n${html}\n\nEnd.`] });
    const chat = await openChat(
      page,
      `/chat/new/${(await owner.createAgent(HANDBOOK, { intro: `${html}<p>Intro</p>` })).uuid}`,
    );
    await expect(chat.viewport.getByText("Intro")).toBeVisible();
    await chat.ask("How much paid leave?");
    await expect(chat.answers).toContainText("End.");
    await expect(chat.answers.getByRole("link")).toHaveText(["Image: chart"]);
    expect(requests).toEqual([]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});

test("an input method's Enter does not send, and the composer grows with its text", async ({ page, owner }) => {
  const chat = await openChat(page, `/chat/new/${(await owner.createAgent(HANDBOOK)).uuid}`);
  const { height } = await chat.composer.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  await chat.composer.focus();
  await devTools.send("Input.imeSetComposition", { text: "かいぎ", selectionStart: 3, selectionEnd: 3 });
  await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await devTools.send("Input.insertText", { text: "会議" });
  await page.keyboard.press("Shift+Enter");
  await expect(chat.composer).toHaveValue("会議\n");
  expect((await chat.composer.boundingBox()).height).toBeGreaterThan(height);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("article", { name: "Your message" })).toHaveText("会議");
});

test("ask, go Back, and ask again", async ({ page, owner, model }) => {
  model.willReply({ steps: ["One."] }, { steps: ["Two."] });
  const agent = await owner.createAgent(HANDBOOK);
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  await chat.ask("Paid leave, first?");
  await expect(chat.answers).toHaveText("One.");
  const first = page.url();
  await page.getByRole("link", { name: agent.name }).click();
  await expect(chat.answers).toHaveCount(0);
  await page.goBack();
  await expect(chat.answers).toHaveText("One.");
  await chat.ask("Paid leave, again?");
  await expect(chat.answers).toHaveText(["One.", "Two."]);
  expect(page.url()).toBe(first);
});
