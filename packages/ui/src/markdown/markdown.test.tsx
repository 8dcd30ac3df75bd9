import { plainText } from "@parloir/core-machines/markdown";
import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { renderWithParloir } from "../test-support/render-with-parloir.tsx";
import { Markdown } from "./markdown.tsx";
import { SafeHtml } from "./safe-html.tsx";

const citations = [1, 2].map((index) => ({ index, document: { name: `doc-${index}.md` } }));

function markupOf(container: HTMLElement) {
  return container.innerHTML.replace(/>\n+</g, "><");
}

/** The text on screen at every offset of a stream. The end must equal the unstreamed rendering. */
function stream(text: string) {
  const view = render(<Markdown text="" streaming />);
  const frames = Array.from(text, (_, offset) => {
    view.rerender(<Markdown text={text.slice(0, offset + 1)} streaming />);
    return view.container.textContent;
  });
  view.rerender(<Markdown text={text} />);
  expect(markupOf(view.container)).toBe(markupOf(render(<Markdown text={text} />).container));
  return frames;
}

test("two prices are two prices, streamed or not", () => {
  const frames = stream("Basic is $12, **Pro** is $30.");
  expect(frames.at(-1)).toBe("Basic is $12, Pro is $30.");
  expect(frames.filter((frame) => !frames.at(-1).startsWith(frame))).toEqual([]);
});

test.each([
  "Run this:\n\n```sh\nrm **/*_old $DIR\n```\n\nThen **check** it.",
  "1. Run this:\n   ```sh\n   rm **/*_old $DIR\n   ```\n2. Then *check* it.",
  "~~~\nrm **/*_old $DIR\n\nls\n~~~\nThen `check` it.",
])("fenced code cut at every offset shows no stray marker: %j", (text) => {
  const frames = stream(text).map((frame) => frame.replace(/\s/g, ""));
  expect(frames.at(-1)).toContain("rm**/*_old$DIR");
  expect(frames.filter((frame) => !frames.at(-1).startsWith(frame))).toEqual([]);
});

test("emphasis, links and tables show none of their markup on the way", () => {
  const frames = stream(
    "A **bold _mix_**, ~~old~~ and [a link](https://a.example).\n\n| A | B |\n|---|---|\n| 1 | 2 |\n",
  );
  expect(frames.filter((frame) => /[*_~|[\]()]|https/.test(frame))).toEqual([]);
});

test.each([
  "1. One\n\n2. Two\n\n   More\n\n10. Ten\n\nAfter",
  "Title\n=====\n\n> a\n\n> b\n\n    code\n\n    more\n\n---\n\n- [x] done",
  "See [the site][a].\n\nMore.\n\n[a]: https://a.example",
  "a\r\n\r\n```\r\nb\r\n\r\nc\r\n```\r\n\r\nd",
])("cutting %j into blocks changes nothing", (text) => {
  expect(stream(text).at(-1)).not.toBe("");
});

test("a finished block keeps its elements while the rest streams, and at the end", () => {
  const view = render(<Markdown text={"First\n\nSec"} streaming />);
  const first = screen.getByText("First");
  view.rerender(<Markdown text={"First\n\nSecond\n\nThird"} streaming />);
  view.rerender(<Markdown text={"First\n\nSecond\n\nThird."} />);
  expect(screen.getByText("First")).toBe(first);
});

test("an image, a script and a javascript: link load and run nothing", async () => {
  const text = `![chart](https://other.example/a.png) [click](javascript:alert(1)) [up](//other.example)

<script>alert(1)</script> <img src="https://other.example/b.png" onerror="alert(1)">`;
  const { container } = await renderWithParloir(<Markdown text={text} />);
  expect(container.querySelector("img, script, link")).toBeNull();
  expect(screen.getAllByRole("link").map((link) => [link.textContent, link.rel])).toEqual([
    ["Image: chart", "noopener noreferrer"],
  ]);
  expect(container.textContent).toContain("<script>alert(1)</script>");
});

test("HTML keeps its text and web links, and nothing else", async () => {
  const html = `<p style="color:red" class="fixed" onclick="alert(1)">Hi <b>you</b><img src="https://other.example/a.png"><script>alert(1)</script><a href="javascript:alert(1)">x</a><a href="https://a.example/">y</a></p><form><input></form>`;
  const { container } = render(<SafeHtml html={html} />);
  await screen.findByText("you");
  const link = 'target="_blank" rel="noopener noreferrer"';
  expect(container.firstChild.innerHTML).toBe(`<p>Hi <b>you</b>x<a href="https://a.example/" ${link}>y</a></p>`);
});

test("a marker is a button only outside code, unescaped, and with a citation", async () => {
  const onOpenCitation = vi.fn();
  const text = "A [1][2], B [2, 1], C [3], `a[1]`, \\[1\\] then [2]\n\n```\nb[2]\n```";
  const { container } = await renderWithParloir(<Markdown {...{ text, citations, onOpenCitation }} />);
  const markers = screen.getAllByRole("button", { name: /^Source/ });
  expect(markers.map((marker) => marker.textContent)).toEqual(["1", "2", "2", "1", "2"]);
  expect(container.textContent).toContain("C [3], a[1], [1] then");
  await userEvent.click(markers[1]);
  expect(onOpenCitation).toHaveBeenCalledWith(citations[1]);
});

test("code is coloured without changing its text, and can be copied", async () => {
  const user = userEvent.setup();
  const code = 'def greet():\n\n    return "<b>"';
  const { container } = await renderWithParloir(<Markdown text={`\`\`\`py\n${code}\n\`\`\``} />);
  await waitFor(() => expect(screen.getByText("def").style.color).toBe("var(--code-token-keyword)"));
  expect(container.querySelector("code").textContent).toBe(code);
  await user.click(screen.getByRole("button", { name: "Copy code" }));
  expect(await navigator.clipboard.readText()).toBe(code);
});

test.each([
  ["25 days [1].\n\nSources:\n\n[1]: leave.md\n[2]: pay.md", "25 days 1. Sources: 1: leave.md 2: pay.md", 3],
  ["25 days [1].\n\n- [1]: https://a.example", "25 days 1. 1: https://a.example", 2],
  ["25 days [1](leave.md), [[2]](https://a.example) [3](pay.md).", "25 days 1, 2 [3].", 2],
  ["[Note]: important", "[Note]: important", 0],
  ["See [the site][a] [1].\n\n[a]: https://a.example", "See the site 1.", 1],
  ["`[1]: leave.md`", "[1]: leave.md", 0],
])("link syntax hides neither a marker nor a line: %j", async (text, shown, markers) => {
  for (const streaming of [false, true]) {
    const view = await renderWithParloir(<Markdown {...{ text, streaming, citations }} onOpenCitation={vi.fn()} />);
    expect(view.container.firstChild.textContent.replace(/\s+/g, " ").trim()).toBe(shown);
    expect(screen.queryAllByRole("button", { name: /^Source/ })).toHaveLength(markers);
    view.unmount();
  }
});

test("a marker keeps its brackets while an address or a list of sources follows it", () => {
  const frames = stream("Days [1](leave.md) off.\n\n[1]: leave.md");
  expect(frames.slice("Days [1".length).filter((frame) => !frame.startsWith("Days [1]"))).toEqual([]);
});

test("a list of sources is read aloud too", () => {
  expect(plainText("Days [1].\n\n[1]: leave.md")).toBe("Days [1].\n[1]: leave.md");
});

test("a numbered link that cites nothing stays a link", () => {
  render(<Markdown text="[1](https://a.example/)" />);
  expect(screen.getByRole("link", { name: "1" }).href).toBe("https://a.example/");
});

test.each([
  ["an answer", "a\nb", false, 1],
  ["a quote", "> a\n> b", false, 0],
  ["a quote with a hard break", "> a  \n> b\n> c", false, 1],
  ["a passage", "a\nb\n\n- c\n  d", true, 0],
  ["a passage with a hard break", "a  \nb\nc", true, 1],
])("line breaks in %s", (_, text, reflow, breaks) => {
  expect(render(<Markdown {...{ text, reflow }} />).container.querySelectorAll("br")).toHaveLength(breaks);
});
