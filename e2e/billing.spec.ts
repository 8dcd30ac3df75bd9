import { CARDS } from "../apps/server/src/test-support/stripe/account.ts";
import { BILLING, buy } from "../apps/server/src/test-support/stripe/buyer.ts";
import { startStripe } from "../apps/server/src/test-support/stripe/stand-in.ts";
import { dialog, expectDialog } from "./screens/portal-steps.ts";
import { button, chooseAction, chooseInUserMenu, expectScreen, field, link } from "./screens/steps.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { BANK_CODE, serveStripeJs } from "./support/stripe-js.ts";

const test = base.extend({
  // Just after a scroll, Chromium may send a click to the other site's frame that used to be there.
  viewport: { width: 1280, height: 1200 },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  stripe: async ({}, use) => {
    const stripe = await startStripe();
    await use(stripe);
    stripe.close();
  },
  settings: ({ stripe }, use) => use(stripe.env),
});

const typeCard = (page, number) => page.frameLocator("[title^=Secure]").getByLabel("Card number").fill(number);

async function answerBank(page, code) {
  const challenge = page.frameLocator("[title='3-D Secure']");
  await challenge.getByLabel("Code from your bank").click();
  await page.keyboard.type(code);
  await button(challenge, "Send").click();
}

test("a lapsed admin pays, chats, and manages the subscription", async ({ page, owner, server, stripe }) => {
  await serveStripeJs(page, stripe);
  await owner.createAgent({ "leave.md": "Everyone gets 27 days." });
  await buy(stripe, owner);
  stripe.setStatus(stripe.all("subscription")[0], "canceled");
  await stripe.send(server.url, stripe.events.at(-1));

  await page.goto("/");
  await link(page, "Invoices").click();
  await expect(page.getByText("Nothing has been deleted.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: "Business" }).check();
  await field(page, "Seats").fill("3");
  await typeCard(page, CARDS.declinedOnceSaved);
  await expectScreen(page, "Your workspace needs a subscription");
  await button(page, "Pay US$87.00").click();
  await expect(page.getByRole("alert")).toHaveText("Your card was declined.");
  await typeCard(page, CARDS.good);
  await button(page, "Pay US$87.00").dblclick();
  await link(page, "Back to Parloir").click();
  await page.getByRole("textbox").fill("How many days of leave?");
  await page.getByRole("textbox").press("Enter");
  await expect(page.getByRole("main")).toContainText("This is the scripted answer");
  expect(stripe.charges).toEqual([{ customer: owner.customer, amount: 8700 }]);

  await chooseInUserMenu(page, "Subscription");
  const [invoice] = await owner.call("GET", `${BILLING}/invoices`);
  const pdf = button(page, `Download ${invoice.number} as PDF`);
  const [download] = await Promise.all([page.waitForEvent("download"), pdf.click()]);
  expect(download.suggestedFilename()).toBe(`${invoice.number}.pdf`);
  await expectScreen(page, "Subscription");

  // The bank's challenge opens above two modal dialogs.
  await button(page, "Change the card").click();
  await typeCard(page, CARDS.threeDSecure);
  await button(page, "Save").click();
  await answerBank(page, "0000");
  await expect(page.getByRole("alert")).toContainText("unable to authenticate");
  await button(page, "Save").click();
  await answerBank(page, BANK_CODE);
  await expect(page.getByText("Visa ending in 3184")).toBeVisible();

  await button(page, "Change plan or seats").click();
  await field(page, "Seats").fill("4");
  await button(page, "Confirm").click();
  await button(page, "Done").click();
  await expect(page.getByText("1 of 4")).toBeVisible();
  await button(page, "Cancel subscription").click();
  await button(dialog(page, "Cancel the subscription to “Business”?"), "Cancel subscription").click();
  await expect(button(page, "Renew subscription")).toBeVisible();

  await page.goto("/operator");
  await chooseAction(page, "Acme", "Licence and seats");
  await field(page, "Set the licence by hand").check();
  await field(page, "Seats").fill("25");
  await button(await expectDialog(page, "Licence of “Acme”"), "Save").click();
  await expect(dialog(page, "Licence of “Acme”")).toBeHidden();
  expect(await owner.call("GET", `${BILLING}/summaries`)).toMatchObject({ externallyManaged: true, seats: 25 });
});
