import { slugOf } from "../../../platform/plain-text.ts";

/** Readable, since many clients show nothing else of a model. */
export function modelIdOf(agentName: string): string {
  return slugOf(agentName) ?? "agent";
}
