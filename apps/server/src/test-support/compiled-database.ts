import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** From then on, each embedded database of this process reuses the code that V8 compiled for the last one. */
export async function keepDatabaseCompiled() {
  const wasm = join(createRequire(import.meta.url).resolve("@electric-sql/pglite"), "../pglite.wasm");
  globalThis.compiledDatabase ??= await WebAssembly.compile(readFileSync(wasm));
}
