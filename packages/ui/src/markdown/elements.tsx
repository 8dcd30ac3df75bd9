import { markerOfLinkText, SAFE_LINK } from "@parloir/core-machines/internal/markdown";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Components, ExtraProps } from "react-markdown";
import { CitationMarker } from "./citation-marker.tsx";
import { CodeBlock } from "./code-block.tsx";
import { Scroller } from "./scroller.tsx";

function Link({ href = "", children }: ComponentProps<"a">): ReactNode {
  const link = SAFE_LINK.test(href) ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : undefined;
  const marker = typeof children === "string" && markerOfLinkText(children);
  return marker ? <CitationMarker fallback={link}>{marker}</CitationMarker> : (link ?? children);
}

/** Never loaded: its address could carry the conversation to another host without a click. */
function ImageLink({ src, alt }: ComponentProps<"img">): ReactNode {
  const { t } = useTranslation();
  return <Link href={String(src ?? "")}>{alt ? t("markdown.namedImage", { alt }) : t("markdown.image")}</Link>;
}

function Fence({ node }: ExtraProps): ReactNode {
  const element = node?.children[0];
  if (element?.type !== "element") return null;
  const code = element.children.map((child) => (child.type === "text" ? child.value : "")).join("");
  const label = String(element.properties.className ?? "").replace("language-", "");
  return <CodeBlock code={code.replace(/\n$/, "")} label={label} />;
}

function Table({ children }: ComponentProps<"table">): ReactNode {
  const { t } = useTranslation();
  return (
    <Scroller
      label={t("markdown.table")}
      className="scroll-shades rounded-xl border [&_td]:min-w-28 [&_th]:whitespace-nowrap"
    >
      <table>{children}</table>
    </Scroller>
  );
}

function TaskBox({ checked }: ComponentProps<"input">): ReactNode {
  const { t } = useTranslation();
  return <input type="checkbox" checked={checked} disabled aria-label={t("markdown.done")} className="mr-1 -ml-5" />;
}

function MinorHeading({ children }: ComponentProps<"h3">): ReactNode {
  return <h3 className="text-[1em]!">{children}</h3>;
}

// The page has its own h1 and h2, and a model may start at any of the first three levels.
export const ELEMENTS: Components = {
  h1: "h3",
  h2: "h3",
  h3: MinorHeading,
  a: Link,
  img: ImageLink,
  pre: Fence,
  table: Table,
  input: TaskBox,
  cite: CitationMarker,
};
