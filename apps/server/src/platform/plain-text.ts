export function withoutAccents(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "");
}

/** Its unaccented Latin words and its numbers, in lower case, between hyphens. Undefined if it has none. */
export function slugOf(text: string): string | undefined {
  return withoutAccents(text)
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-");
}
