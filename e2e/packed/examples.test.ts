import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { gate, PASSWORD, tokensOf } from "../support/fixtures.ts";
import { enrolAuthenticator } from "../support/identity.ts";
import { blockThirdPartyCookies } from "../support/other-site.ts";
import { serveExample } from "./example-site.ts";
import { installed } from "./install.ts";
import { expectMainJob, LEAVE, startInstalledApp } from "./installed-app.ts";

const QUESTION = "How much paid leave do I get?";

const test = base.extend({
  app: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const app = await startInstalledApp(installed("app"));
      await use(app);
      await app.stop();
    },
    { scope: "worker" },
  ],

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^https:/.test(request.url()) && faults.push(request.url()));
    await blockThirdPartyCookies(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});

test("installed from its tarball, the app gives a cited answer", ({ app }) => expectMainJob(app));

test("the terminal chat signs in, after a wrong password, and prints an answer with its sources", async ({ app }) => {
  const { email } = app.owner;
  const number = (await app.owner.call("GET", "/v1/agentic/agents?paginated=false")).findIndex(
    ({ uuid }) => uuid === app.agent.uuid,
  );
  app.model.willReply({ steps: tokensOf("You get 27 days [1].\u001b[2J") });
  // Playwright forces colours, of which Node warns under NO_COLOR.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const chat = spawn(process.execPath, ["chat.mjs", app.url], { cwd: installed("kit/terminal-chat"), env });
  chat.stdin.end([email, "wrong-password", email, PASSWORD, number + 1, QUESTION, ""].join("\n"));
  const [printed, errors, [code]] = await Promise.all([
    chat.stdout.toArray(),
    chat.stderr.toArray(),
    once(chat, "close"),
  ]);
  expect([code, errors.join("")]).toEqual([0, ""]);
  expect(printed.join("")).toMatch(/Password: \n.+\nEmail: /);
  expect(printed.join("")).toContain("You get 27 days [1].[2J\n  [1] leave.md\n");
});

test("React views are embedded twice in a page, each with its own session and look @browser", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("dont-show-again-prompt-passkeys", "true"));
  await page.goto(await serveExample("react-embed", app));
  const [staff, partners] = ["Staff", "Partners"].map((name) => page.getByRole("region", { name }));
  const partnersButton = partners.getByRole("button", { name: "Se connecter", exact: true });
  await expect(partnersButton).toHaveCSS("background-color", "rgb(242, 178, 92)");
  await expect(staff.getByRole("heading")).toHaveCSS("text-transform", "none");
  await expect(page.getByRole("heading", { name: "Acme intranet" })).toHaveCSS("font-family", "Georgia, serif");

  await staff.getByLabel("Email").fill(app.owner.email);
  await staff.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await staff.getByRole("button", { name: "Sign in", exact: true }).click();
  await staff.getByLabel("Agent").selectOption({ label: app.agent.name });
  app.model.willReply({ steps: tokensOf("You get **27 days** [1].") });
  await staff.getByRole("textbox").fill(QUESTION);
  await staff.getByRole("textbox").press("Enter");
  await expect(staff.locator("strong")).toHaveText("27 days");
  await expect(staff.getByRole("button", { name: "leave.md" }).last()).toBeVisible();
  await staff.getByRole("button", { name: "leave.md" }).last().click();
  await expect(page.getByRole("region", { name: "Cited passage" })).toContainText(LEAVE);

  await page.reload();
  await expect(partnersButton).toBeVisible();
  await staff.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("dialog")).toContainText(app.owner.email);
});

// Last, since it gives the owner a second factor.
test("Vue signs in with MFA on another site, streams safely, and survives a reload @browser", async ({ app, page }) => {
  const url = await serveExample("vue-chat", app);
  const authenticator = await enrolAuthenticator(app.owner);
  const press = (name) => page.getByRole("button", { name }).click();
  await page.goto(url);
  await page.getByLabel("Email").fill(app.owner.email);
  await page.getByLabel("Password").fill("wrong-password");
  await press("Sign in");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Password").fill(PASSWORD);
  await press("Sign in");
  await page.getByLabel("Code").fill(authenticator.wrongCode());
  await press("Verify");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Code").fill(authenticator.nextCode());
  await press("Verify");
  await press(app.agent.name);

  const [pause, html] = [gate(), "<img src=x onerror=alert(1)>"];
  app.model.willReply({ steps: ["You get **27 days", pause, `** [1].\n\nSee ${html} [this](javascript:alert(1)).`] });
  await page.getByLabel("Question").fill(QUESTION);
  await press("Send");
  const answer = page.getByRole("article").last();
  await expect(answer.locator("strong")).toContainText("27");
  pause.open();
  await expect(answer).toContainText(`${html} this.`);
  await expect(answer.locator("img, a")).toHaveCount(0);

  await page.reload();
  await press("Source 1: leave.md");
  await expect(page.getByRole("figure")).toContainText(LEAVE);
  expect(await page.context().cookies()).toEqual([]);
  await press("Sign out");
  await expect(page.getByLabel("Email")).toBeVisible();
});
