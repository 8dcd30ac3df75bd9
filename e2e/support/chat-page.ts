import { expect } from "./fixtures.ts";

export const HANDBOOK = { "leave.md": "# Leave\n\nEmployees get 25 days of paid leave a year." };

/** Opens a chat, and gives its parts. */
export async function openChat(page, path: string) {
  await page.goto(path);
  const composer = page.getByRole("textbox", { name: "Message" });
  const viewport = page.getByRole("region", { name: "Conversation", exact: true });
  await expect(viewport.getByRole("heading", { level: 2 })).toBeAttached();
  return {
    composer,
    viewport,
    answers: page.getByRole("article", { name: /^Answer from/ }),
    scrollTop: () => viewport.evaluate((element) => element.scrollTop),
    gapBelow: () =>
      viewport.evaluate((element) => Math.round(element.scrollHeight - element.clientHeight - element.scrollTop)),
    async ask(text: string) {
      await composer.fill(text);
      await page.getByRole("button", { name: "Send" }).click();
    },
  };
}
