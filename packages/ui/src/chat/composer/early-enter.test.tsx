import { act, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { expect, test } from "vitest";
import { refusal } from "../../test-support/render-with-parloir.tsx";
import { ChatView } from "../chat-view.tsx";
import {
  CONVERSATION,
  composer,
  conversation,
  question,
  renderChat,
  STOP_TOPIC,
} from "../test-support/render-chat.tsx";

const OPEN = `GET ${CONVERSATION}`;

function Page() {
  const [subject, setSubject] = useState({ agentId: "a1" });
  return (
    <>
      <input type="button" value="Old" onClick={() => setSubject({ conversationId: "c1" })} />
      <input type="button" value="New" onClick={() => setSubject({ agentId: "a1" })} />
      <ChatView {...subject} />
    </>
  );
}

/** Types into a conversation that does not load until `load` is called. */
async function typeEarly(keys, stored = {}) {
  let answer = null;
  const loading = new Promise((resolve) => {
    answer = resolve;
  });
  const page = await renderChat(<Page />, { [OPEN]: () => loading }, { stored });
  await userEvent.click(screen.getByText("Old"));
  await userEvent.type(composer(), keys);
  return { ...page, load: (result = conversation()) => act(async () => answer(result)) };
}

async function expectUnsent({ asked }, draft) {
  await waitFor(() => expect(screen.getByRole("button", { name: "Send" }).disabled).toBe(false));
  await act(async () => {});
  expect([asked, composer().value]).toEqual([[], draft]);
}

test("Enter pressed while the conversation loads sends once it is there", async () => {
  const { asked, load } = await typeEarly("Leave?{Enter}{Enter}");
  expect([asked, composer().value]).toEqual([[], "Leave?"]);
  await load();
  await waitFor(() => expect([asked, composer().value]).toEqual([["Leave?"], ""]));
});

test.each([
  ["!", "Leave?!"],
  ["!{Backspace}", "Leave?"],
])("not after typing %s", async (keys, draft) => {
  const page = await typeEarly(`Leave?{Enter}${keys}`);
  await page.load();
  await expectUnsent(page, draft);
});

test("not if an answer is in progress, nor when it ends", async () => {
  const page = await typeEarly("Leave?{Enter}");
  await page.load(conversation([question("q1", "Hours?")], { dialog_in_progress: true }));
  await screen.findByRole("button", { name: "Stop answering" });
  await page.emit(STOP_TOPIC);
  await expectUnsent(page, "Leave?");
});

test("not if loading fails, nor when a retry succeeds", async () => {
  const page = await typeEarly("Leave?{Enter}");
  await page.load(refusal(400, "invalid_request", "No."));
  const retry = await screen.findByRole("button", { name: "Try again" });
  page.answers[OPEN] = () => conversation();
  await userEvent.click(retry);
  await expectUnsent(page, "Leave?");
});

test("not into another conversation, nor on coming back", async () => {
  const page = await typeEarly("Leave?{Enter}");
  await userEvent.click(screen.getByText("New"));
  await page.load();
  await screen.findByText("Hello Léa");
  await userEvent.click(screen.getByText("Old"));
  await expectUnsent(page, "Leave?");
});

test("not if a question that was never sent comes back into the draft", async () => {
  const stored = {};
  const refuse = { [`POST ${CONVERSATION}/messages`]: () => refusal(503, "busy", "Too busy.") };
  const earlier = await renderChat(<ChatView conversationId="c1" />, refuse, { stored });
  await userEvent.type(composer(), "Hours?{Enter}");
  await screen.findByRole("alert");
  earlier.unmount();
  const page = await typeEarly("Leave?{Enter}", stored);
  await page.load();
  await expectUnsent(page, "Hours?\n\nLeave?");
});
