import { once } from "node:events";
import { createServer } from "node:http";
import { calling, createAgentWith, createTool } from "../apps/server/src/test-support/tools.ts";
import { submitCode } from "./screens/sign-in-steps.ts";
import { button, expectSettledAndAccessible, field } from "./screens/steps.ts";
import { openChat } from "./support/chat-page.ts";
import { expect, test, WITH_MOTION } from "./support/fixtures.ts";
import { enrolAuthenticator } from "./support/identity.ts";

test.use(WITH_MOTION);

test.use({ settings: { PARLOIR_ALLOWED_PRIVATE_HOSTS: "127.0.0.1" } });

const REFUND = {
  name: "refund",
  method: "POST",
  path: "/refunds",
  approval: "ask_with_step_up",
  parameters: [
    { name: "order", in: "body", owner: "model", required: true },
    { name: "badge", in: "header", owner: "user", is_secret: true },
  ],
};

test("a call waits for the member's own value, then across a reload for an approval with step-up", async ({
  page,
  owner,
  model,
}) => {
  const received = [];
  const desk = createServer(async (request, response) => {
    received.push([request.headers.badge, Buffer.concat(await request.toArray()).toString()]);
    response.end('{"refunded":true}');
  });
  await once(desk.listen(0, "127.0.0.1").unref(), "listening");
  const tool = await createTool(owner, `http://127.0.0.1:${desk.address().port}`, [REFUND]);
  const agent = await createAgentWith(owner, tool);
  const chat = await openChat(page, `/chat/new/${agent.uuid}`);
  const card = page.getByRole("group", { name: "Tool call: Desk · refund" });
  const refund = calling(["desk_refund", { order: "A-17\u202E" }]);

  model.willReply(refund, { steps: ["I need your badge."] }, refund, { steps: ["The order is refunded."] });
  await chat.ask("Refund order A-17");
  await field(card, "badge").fill("badge-4417");
  await button(card, "Save and ask again").click();
  await expect(card).toContainText("Needs approval");
  await page.reload();
  await expect(card.getByRole("definition")).toHaveText(["••••••", "A-17\\u{202E}"]);
  await expectSettledAndAccessible(page);

  // The page's session has passed no second factor, and from here on the account has one.
  const authenticator = await enrolAuthenticator(owner);
  await button(card, "Approve").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toBeVisible();
  expect(received).toEqual([]);
  await submitCode(dialog, authenticator.nextCode());
  await expect(page.getByRole("article").last()).toContainText("The order is refunded.");
  expect(received).toEqual([["badge-4417", '{"order":"A-17\u202E"}']]);
  await card.getByText("Done").click();
  await expect(card.getByText('"refunded"')).toBeVisible();
  desk.close();
});
