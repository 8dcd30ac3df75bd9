/** A reason not to start that the operator can mend. It is printed as one line, with no stack. */
export class StartupError extends Error {
  override readonly name = "StartupError";
}

/** The innermost error's code, such as PostgreSQL's, which does not depend on the server's language. */
export function codeOf(error: unknown): unknown {
  if (!(error instanceof Error)) return undefined;
  return error.cause ? codeOf(error.cause) : "code" in error ? error.code : undefined;
}

/** The innermost reason that an error gives, on one line. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message.replace(/\s+/g, " ");
}
