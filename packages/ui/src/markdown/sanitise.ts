import { SAFE_LINK } from "@parloir/core-machines/internal/markdown";
import createPurifier from "dompurify";

const TEXT_TAGS = "a b blockquote br code del div em h1 h2 h3 h4 h5 h6 hr i li ol p pre s span strong sub sup u ul";
const TABLE_TAGS = "table thead tbody tr th td";

const purifier = createPurifier();

/** Keeps text, its structure and its links. Nothing that is left can load, run or restyle anything. */
export function sanitise(html: string): DocumentFragment | string {
  const fragment = purifier.sanitize(html, {
    ALLOWED_TAGS: `${TEXT_TAGS} ${TABLE_TAGS}`.split(" "),
    ALLOWED_ATTR: ["href"],
    ALLOWED_URI_REGEXP: SAFE_LINK,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  if (!fragment) return "";
  for (const link of fragment.querySelectorAll("a")) {
    if (link.hasAttribute("href")) Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
    else link.replaceWith(...link.childNodes);
  }
  return fragment;
}
