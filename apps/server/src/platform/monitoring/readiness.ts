import { sql } from "drizzle-orm";
import type { Platform } from "../platform.ts";

export function databaseAnswers({ database }: Platform): Promise<boolean> {
  return database
    .withSystemStatement("start-up", (queries) => queries.execute(sql`select 1`))
    .then(
      () => true,
      () => false,
    );
}

/** Tells the probes of the metrics port that the process has started. Gives the way to tell them that it is stopping. */
export function declareReady(platform: Platform): () => void {
  platform.metrics.setReadiness(() => databaseAnswers(platform));
  return () => platform.metrics.setReadiness(async () => false);
}
