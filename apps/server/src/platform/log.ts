import { type Logger, pino } from "pino";
import { isOutage } from "./database/outage.ts";
import { reasonOf } from "./errors/startup-error.ts";

export type Log = Logger;

const DEBUG = 20;

/** While `isDatabaseAway`, a line whose `err` has that cause goes down to `debug`. */
export function createLog(level: string, isDatabaseAway = async (): Promise<boolean> => false): Log {
  return pino({
    level,
    base: undefined,
    formatters: { level: (level) => ({ level }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    serializers: { err: describeError },
    hooks: {
      logMethod(line, write, lineLevel) {
        const { err } = (line[0] ?? {}) as { err?: unknown };
        if (lineLevel <= DEBUG || !isOutage(err)) return write.apply(this, line);
        void isDatabaseAway().then((isAway) => (isAway ? this.debug : write).apply(this, line));
      },
    },
  });
}

// A failed query's error repeats its parameters, which may be members' text; its cause says what went wrong.
function describeError(error: unknown): unknown {
  // Its stack would only say who was using the connection.
  if (isOutage(error)) return { message: error instanceof Error ? reasonOf(error) : (error as Error).message };
  if (!(error instanceof Error)) return error;
  if ("params" in error && "query" in error) return { query: error.query, cause: describeError(error.cause) };
  if ("forLog" in error) return { type: error.name, message: error.forLog };
  // These quote the text or the value that they could not read.
  const code = "code" in error ? String(error.code) : undefined;
  if (error instanceof SyntaxError || /^22...$/.test(code ?? ""))
    return { type: error.name, code, stack: error.stack?.replace(error.message, "…") };
  return { type: error.name, message: error.message, stack: error.stack, cause: describeError(error.cause) };
}
