import { Readable } from "node:stream";
import type { ConversationSummary } from "@parloir/api-client";
import { and, eq } from "drizzle-orm";
import type { Caller } from "../../../platform/http/access.ts";
import { sendDownload } from "../../../platform/http/download.ts";
import type { Call, Handlers } from "../../../platform/http/handlers.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { AgentDirectory } from "../../agents/agent-directory.ts";
import type { Answerer } from "../../answering/answerer.ts";
import { exchangesOf } from "../begin-turn.ts";
import type { LiveTurns } from "../live-turns.ts";
import { readBranch } from "../read-branch.ts";
import { authoredBy, ownConversation, presentSummary } from "../read-conversations.ts";
import { type ConversationRow, conversations } from "../tables.ts";
import { showVersion } from "../versions.ts";
import { exportConversation } from "./export-conversation.ts";
import { writeTitle } from "./write-title.ts";

export function historyRoutes(
  { database, events, log }: Platform,
  directory: AgentDirectory,
  liveTurns: LiveTurns,
  answerer: Answerer,
): Handlers {
  function retitle(
    caller: Caller,
    id: string,
    change: Pick<ConversationRow, "title" | "titleSource">,
  ): Promise<ConversationSummary> {
    // The member may have renamed it while the model was writing.
    const mayChange = change.titleSource === "model" ? eq(conversations.titleSource, "question") : undefined;
    return database.withTenant(caller.tenantId, async (tx) => {
      const { rowCount } = await tx
        .update(conversations)
        .set(change)
        .where(and(authoredBy(caller, id), mayChange));
      if (rowCount) await events.record(tx, caller, { type: "conversation.renamed", subjectId: id });
      return presentSummary(await ownConversation(tx, caller, id), caller);
    });
  }

  async function download(
    call: Pick<Call<"exportConversation">, "caller" | "path" | "query" | "reply">,
  ): Promise<void> {
    const { caller, path, query, reply } = call;
    const wanted = { caller, id: path.conversation, format: query.format ?? "markdown" };
    const { name, text } = await database.withTenant(caller.tenantId, (tx) =>
      exportConversation(tx, liveTurns, wanted),
    );
    await sendDownload(reply, name, Readable.from(Buffer.from(text)));
  }

  return {
    exportConversation: download,
    exportConversationV0: download,

    renameConversation: ({ caller, path, body }) =>
      retitle(caller, path.conversation, { title: body.title.trim().replace(/\s+/g, " "), titleSource: "member" }),

    async generateConversationTitle({ caller, path }) {
      const { conversation, agent, exchange } = await database.withTenant(caller.tenantId, async (tx) => {
        const conversation = await ownConversation(tx, caller, path.conversation);
        const branch = await readBranch(tx, conversation.id, conversation.activeLeafId);
        const [exchange] = exchangesOf(branch.filter(({ status }) => status !== "failed"));
        return { conversation, exchange, agent: await directory.find(tx, caller, conversation.agentId) };
      });
      const model = agent && answerer.modelOf(agent, "title");
      if (!model || !exchange || conversation.titleSource !== "question") return presentSummary(conversation, caller);
      // It is asked once, so that a model that writes no titles is not paid for one at each turn.
      const title = await writeTitle(model, exchange).catch((err: unknown) => {
        log.warn({ err }, "A title could not be written");
        return undefined;
      });
      return retitle(caller, conversation.id, { title: title ?? conversation.title, titleSource: "model" });
    },

    showMessageVersion: ({ caller, path, body }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        await showVersion(tx, caller, path.conversation, body.message);
        await events.record(tx, caller, { type: "conversation.version_shown", subjectId: path.conversation });
      }),

    getConversationIntroV0: ({ caller, path }) =>
      database.withTenant(caller.tenantId, async (tx) => {
        const agent = await directory.find(tx, caller, (await ownConversation(tx, caller, path.conversation)).agentId);
        return { html: agent?.intro ?? "", greetings: agent?.greeting ? [agent.greeting] : [] };
      }),
  };
}
