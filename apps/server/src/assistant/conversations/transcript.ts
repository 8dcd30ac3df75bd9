import type { Language, Transcript } from "@parloir/api-client";
import type { Transaction } from "../../platform/database/database.ts";
import { withHintsIn } from "../answering/hints.ts";
import { readRatings } from "../insights/ratings.ts";
import { eventsAfter, foldMessage } from "./event-runs.ts";
import type { LiveTurns } from "./live-turns.ts";
import { presentMessage } from "./message-shapes.ts";
import { readBranch } from "./read-branch.ts";
import type { OwnConversation } from "./read-conversations.ts";
import { readRuns } from "./stored-events.ts";
import { readVersions } from "./versions.ts";

/** The active branch with any answer in progress, and the id of the last event that this reflects. */
export async function readTranscript(
  tx: Transaction,
  liveTurns: LiveTurns,
  conversation: OwnConversation,
  language: Language,
): Promise<Transcript> {
  const { id, activeLeafId, openTurnId, settledEventId } = conversation;
  const live = liveTurns.get(id);
  const [rows, versions, ratings] = await Promise.all([
    readBranch(tx, id, activeLeafId),
    activeLeafId === null ? undefined : readVersions(tx, id),
    activeLeafId === null ? undefined : readRatings(tx, id),
  ]);
  const branch = rows.map((row) => ({
    ...presentMessage(row),
    versions: versions?.get(row.id),
    rating: ratings?.get(row.id),
  }));
  const runs =
    openTurnId === null ? [] : live?.turn.id === openTurnId ? live.events : await readRuns(tx, id, settledEventId);
  // The turn may have ended, and another begun, since the conversation was read.
  const end = runs.findIndex(({ message }) => message.type === "stop_topic");
  const events = eventsAfter(settledEventId, end < 0 ? runs : runs.slice(0, end + 1));
  const answer = openTurnId === null ? undefined : foldMessage(openTurnId, events);
  return {
    messages: [...branch, ...(answer ? [{ citations: [], ...answer }] : [])].map((message) =>
      withHintsIn(language, message),
    ),
    dialog_in_progress: openTurnId !== null && end < 0,
    last_event_id: events.at(-1)?.id ?? settledEventId,
  };
}
