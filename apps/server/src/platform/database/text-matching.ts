// `lower` leaves accented capitals alone in the C locale, and `unaccent` is an extension.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

const ACCENT = "[\u0300-\u036f]";
const APOSTROPHE = "['’]";

/** Latin, Greek and Cyrillic letters, by the one that they are in lower case and without accents. */
const FORMS = new Map<string, string[]>();
for (let code = 0x41; code < 0x1f00; code = code === 0x4ff ? 0x1e00 : code + 1) {
  const letter = String.fromCodePoint(code);
  FORMS.set(bareLetter(letter), [...(FORMS.get(bareLetter(letter)) ?? []), letter]);
}

/** For sorting: in lower case and without accents. Plain ASCII is spared the slow way. */
export function folded(text: SQLWrapper): SQL<string> {
  return sql`lower(case when octet_length(${text}) = length(${text}) then ${text}
    else regexp_replace(normalize(${text}, nfd), ${ACCENT}, '', 'g') end)`;
}

/** Whether a text has these characters, in any case and with any accents. None is a wildcard. */
export function contains(text: SQLWrapper, typed: string): SQL {
  return sql`(${text} ~ ${patternOf(typed)})`;
}

/** The regular expression behind `contains`, which both PostgreSQL and JavaScript read. */
export function patternOf(typed: string): string {
  const text = typed.normalize("NFC").replace(new RegExp(ACCENT, "g"), "").replace(/œ/gi, "oe");
  return (text.match(/oe|./gisu) ?? []).map(patternOfLetter).join("");
}

function patternOfLetter(letter: string): string {
  if (/^oe$/i.test(letter)) return `(?:[œŒ]|${patternOfLetter("o")}${patternOfLetter("e")})`;
  if (new RegExp(APOSTROPHE).test(letter)) return APOSTROPHE;
  if (!/\p{L}/u.test(letter)) return letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
  const bare = bareLetter(letter);
  const forms = [letter, letter.toLowerCase(), letter.toUpperCase(), ...(FORMS.get(bare) ?? [])];
  return `[${[...new Set(forms)].filter((form) => [...form].length === 1).join("")}]${ACCENT}*`;
}

function bareLetter(letter: string): string {
  return letter.normalize("NFD").replace(new RegExp(ACCENT, "g"), "").toLowerCase();
}
