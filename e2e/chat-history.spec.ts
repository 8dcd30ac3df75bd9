import { readFileSync } from "node:fs";
import {
  button,
  chooseAction,
  dropPaths,
  expectScreen,
  expectSettledAndAccessible,
  field,
  link,
  sidebar,
  submitSignIn,
} from "./screens/steps.ts";
import { HANDBOOK, openChat } from "./support/chat-page.ts";
import { expect, test } from "./support/fixtures.ts";

const says = (text) => ({ steps: [text] });

/** Drops or pastes a file on an element. */
function hand(locator, type, name, text) {
  return locator.evaluate(
    (element, [type, name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, name, text],
  );
}

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("files that are picked, dropped and pasted are asked about and cited, on both transports", async ({
  page,
  owner,
  model,
}) => {
  const agent = await owner.createAgent(HANDBOOK);
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  const staged = page.getByRole("list", { name: "Attached files" }).getByRole("listitem");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Attach files").click()]);
  await chooser.setFiles([
    { name: "quote.txt", mimeType: "text/plain", buffer: Buffer.from("The roof repair costs 4,180 euros.") },
    { name: "broken.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4") },
  ]);
  await expect(page.getByRole("alert")).toContainText("broken.pdf");
  await dropPaths(page, [import.meta.dirname], chat.composer);
  await expect(page.getByRole("alert")).toContainText("“e2e” is a folder");
  await hand(chat.viewport, "drop", "private.txt", "The gate code is 7731.");
  await expect(staged).toHaveText([/quote.txt.*\d/, /private.txt.*\d/]);
  await page.reload();
  await button(page, "Remove “private.txt”").click();

  model.willReply(says("It costs 4,180 euros [1]."));
  await chat.ask("What does the roof repair cost?");
  await chat.answers.getByRole("list", { name: "Sources" }).getByRole("button", { name: /quote/ }).click();
  await expect(page.getByText("The roof repair costs 4,180 euros.")).toBeVisible();
  await expectSettledAndAccessible(page);
  expect(JSON.stringify(model.requests)).toContain("4,180");
  expect(JSON.stringify(model.requests)).not.toContain("7731");
  const file = page.getByRole("button", { name: /^Download quote.txt/ });
  expect(await downloaded(page, () => file.click())).toEqual(["quote.txt", "The roof repair costs 4,180 euros."]);

  await openChat(page, `${page.url()}?transport=polling`);
  await hand(chat.composer, "paste", "dates.txt", "The roofers come on 12 May.");
  model.willReply(says("On 12 May [1]."));
  await chat.ask("When do the roofers come?");
  await expect(chat.answers.last().getByRole("list", { name: "Sources" })).toContainText("dates");
  expect(JSON.stringify(model.requests[1])).toMatch(/roofers come on 12 May/);
});

test("a conversation keeps its versions, and is titled, found, renamed, exported and shared", async ({
  page,
  browser,
  server,
  owner,
  model,
}) => {
  const agent = await owner.createAgent(HANDBOOK);
  const colleague = await owner.addColleague("Noor", "noor@example.org");
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  const messages = page.getByRole("article");
  model.title = says("Yearly leave");
  model.willReply(says("25 days [1]."), says("Five weeks [1]."), says("Yes, it is paid [1]."));
  await chat.ask("How much leave?");
  await expect(link(sidebar(page), "Yearly leave")).toBeVisible();
  await button(page, "Answer again").click();
  await expect(chat.answers.getByRole("group", { name: "Version 2 of 2" })).toBeVisible();
  await expect(button(page, "Answer again")).toBeEnabled();
  await chat.composer.press("ArrowUp");
  await page.getByRole("textbox", { name: "Edit question" }).fill("Is leave paid?");
  await page.keyboard.press("Enter");
  await expect(messages).toContainText(["Is leave paid?", "Yes, it is paid"]);
  await button(page, "Previous version").click();
  await expect(messages).toContainText(["How much leave?", "Five weeks"]);
  await button(chat.answers, "Previous version").click();
  await expect(messages).toContainText(["How much leave?", "25 days"]);
  expect(model.titleRequests).toHaveLength(1);

  await page.keyboard.press("Control+Shift+O");
  await expect(messages).toHaveCount(0);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("WEEKS");
  await expect(page.getByRole("searchbox")).toHaveValue("WEEKS");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText([/Yearly leave.*Five weeks/]);
  await expectSettledAndAccessible(page);
  await page.getByRole("searchbox").fill("five");
  await page.keyboard.press("Enter");
  await expect(messages).toContainText(["How much leave?", "25 days"]);

  await chooseAction(page, "Yearly leave", "Rename");
  await field(page, "Title").fill("Congés 2027");
  await page.keyboard.press("Enter");
  const [name, markdown] = await downloaded(page, () => chooseAction(page, "Congés 2027", "Export as Markdown"));
  expect([name, markdown]).toEqual(["Congés 2027.md", expect.stringContaining("25 days [1].")]);

  await button(page, "Share a link").click();
  await button(page, "Create link").click();
  const other = await browser.newPage();
  await other.addInitScript(() => localStorage.setItem("dont-show-again-prompt-passkeys", "true"));
  const url = await field(page, "Link").inputValue();
  expect(url).toContain(`${server.url}/shared/`);
  await other.goto(url);
  await submitSignIn(other, colleague.email);
  await expectScreen(other, "Congés 2027");
  await expect(other.getByRole("article")).toContainText(["How much leave?", "25 days"]);
  await expect(other.getByRole("main").getByRole("textbox")).toHaveCount(0);
  await button(page, "Revoke link").click();
  await expect(page.getByText("Link revoked").first()).toBeVisible();
  await other.reload();
  await expect(other.getByRole("heading", { name: "This link does not work" })).toBeVisible();
  await other.close();
});
