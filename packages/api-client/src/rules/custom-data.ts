const PROFILE_FIELDS = ["phoneNumber", "jobTitle", "address"];
/** As for a request's body. Text can hold a value too deep to be written out again. */
const MAX_DEPTH = 32;

/** A user's `customData`: what their `metadata` holds besides the fields of the profile page. */
export function customDataOf(metadata: string): Record<string, unknown> {
  const fields = Object.entries(JSON.parse(metadata));
  return Object.fromEntries(fields.filter(([name, value]) => !PROFILE_FIELDS.includes(name) && fits(value, MAX_DEPTH)));
}

function fits(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => fits(item, depth - 1));
}
