// Runs one server after another for the browser tests, so that each is spared loading and compiling the code.
import { readSettings } from "../platform/config/settings.ts";
import { type Running, startServer } from "../start-server.ts";
import { keepDatabaseCompiled } from "./compiled-database.ts";

await keepDatabaseCompiled();

let running: Running | undefined;

process.on("disconnect", () => process.exit());
process.on("message", async ({ settings }) => {
  await running?.close();
  running = settings && (await startServer(readSettings(settings)));
  process.send("done");
});
process.send("done");
