import type { Agent, Language } from "@parloir/api-client";
import { and, eq, type Placeholder, type SQL, sql } from "drizzle-orm";
import { isAnyOf } from "../../platform/database/any-of.ts";
import { batched } from "../../platform/database/batched.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { placeholders, statement } from "../../platform/database/statement.ts";
import { folded } from "../../platform/database/text-matching.ts";
import type { Caller } from "../../platform/http/access.ts";
import { GUIDE_LIBRARY } from "../guide/guide-index.ts";
import type { Library } from "../knowledge/search/library.ts";
import { IS_OVERDUE, SOURCE_FACTS, statusOf, summariseSource } from "../knowledge/sources/source-status.ts";
import { dataSources } from "../knowledge/tables.ts";
import { type ChosenModel, defaultModelId, INSTANCE_MODEL_ID, modelWithId } from "../models/model-choice.ts";
import { isProviderLabel } from "../models/providers/providers.ts";
import { AUDIENCE, editableBy, IS_FOR_EVERYONE, usableBy, type Viewer, viewerOf } from "../sharing/resource-access.ts";
import { resources } from "../sharing/tables.ts";
import { builtInPersona } from "./built-in-agents.ts";
import { type AgentRow, agents } from "./tables.ts";

/** An agent as one member sees it. */
export interface UsableAgent extends AgentRow {
  library: Library;
  /** Null when there is none: the agent then quotes its passages. */
  model: ChosenModel | null;
  /** Of tools and MCP connections. */
  toolIds: string[];
  canEdit: boolean;
  isMine: boolean;
  isGlobal: boolean;
  isIndexing: boolean;
  hasFailedDocuments: boolean;
  hasOutdatedSource: boolean;
}

const NO_MEMBER = "00000000-0000-0000-0000-000000000000";

const SOURCE_IDS: SQL<string[]> =
  sql`to_json(array(select s.source_id from agent_sources s where s.agent_id = ${agents.id}))`;

const TOOL_IDS: SQL<string[]> =
  sql`to_json(array(select t.toolset_id from agent_tools t where t.agent_id = ${agents.id} order by 1))`;

function hasDocumentIn(state: "indexation_in_progress" | "error"): SQL<boolean> {
  return sql`exists (
    select from agent_sources s join documents d on d.source_id = s.source_id
    where s.agent_id = ${agents.id} and d.state = ${state}
  )`;
}

function hasSource(condition: SQL): SQL<boolean> {
  return sql`exists (
    select from agent_sources s join ${dataSources} on ${dataSources.id} = s.source_id
    where s.agent_id = ${agents.id} and (${condition})
  )`;
}

const IS_IN_FIRST_SYNC = sql`${dataSources.syncState} <> 'idle' and ${dataSources.syncEndedAt} is null`;

const columnsFor = (viewer: Viewer, hasInstanceModel: boolean | Placeholder) => ({
  agent: agents,
  ownerId: resources.ownerId,
  sourceIds: SOURCE_IDS,
  toolIds: TOOL_IDS,
  model: modelWithId(
    sql`coalesce(${agents.modelId}, case when ${agents.builtin} = 'model' then 'instance' else ${defaultModelId(hasInstanceModel)} end)`,
  ),
  canEdit: editableBy(viewer),
  isGlobal: IS_FOR_EVERYONE,
  isIndexing: sql<boolean>`(${hasDocumentIn("indexation_in_progress")} or ${hasSource(IS_IN_FIRST_SYNC)})`,
  hasFailedDocuments: hasDocumentIn("error"),
  hasOutdatedSource: hasSource(sql`${dataSources.syncFailure} is not null or ${IS_OVERDUE}`),
});

const selectWanted = statement((queries) => {
  const { wanted, ids, hasInstanceModel } = placeholders("wanted", "ids", "hasInstanceModel");
  const viewer = { userId: sql`wanted."userId"`, isAdmin: sql`wanted."isAdmin"`, isBuilder: sql`wanted."isBuilder"` };
  const rows = sql`json_to_recordset(${wanted}) wanted(at int, id uuid, "userId" uuid, "isAdmin" boolean, "isBuilder" boolean)`;
  return queries
    .select({ at: sql<number>`wanted.at`, ...columnsFor(viewer, hasInstanceModel) })
    .from(agents)
    .innerJoin(resources, eq(resources.id, agents.id))
    .innerJoin(rows, eq(agents.id, sql`wanted.id`))
    .where(and(sql`${agents.id} = any(${ids})`, usableBy(viewer)));
});

type UsableRow = Omit<Awaited<ReturnType<typeof selectWanted>>[number], "at">;

/** Finds the agents that a member can use. */
export class AgentDirectory {
  readonly hasInstanceModel: boolean;

  private readonly read = batched(async (tx, asked: (Viewer & { id: string })[]): Promise<UsableRow[][]> => {
    const wanted = JSON.stringify(asked.map((each, at) => ({ ...each, at })));
    const ids = asked.map(({ id }) => id);
    const rows = await selectWanted(tx, { wanted, ids, hasInstanceModel: this.hasInstanceModel });
    const found = asked.map((): UsableRow[] => []);
    for (const { at, ...row } of rows) found[at]?.push(row);
    return found;
  });

  constructor(private readonly instanceModel: string | undefined) {
    this.hasInstanceModel = instanceModel !== undefined;
  }

  async find(tx: Transaction, caller: Caller, id: string | null): Promise<UsableAgent | undefined> {
    if (id === null) return undefined;
    return this.asSeenBy(caller, await this.read(tx, { ...viewerOf(caller), id }))[0];
  }

  /** For work that no member is behind. */
  async findUnattended(tx: Transaction, id: string, language: Language): Promise<UsableAgent | undefined> {
    const nobody = { userId: NO_MEMBER, isAdmin: true, isBuilder: false, language };
    return this.asSeenBy(nobody, await this.read(tx, { ...nobody, id }))[0];
  }

  async list(tx: Transaction, caller: Caller, condition?: SQL): Promise<UsableAgent[]> {
    const order = [
      sql`${agents.builtin} nulls first`,
      folded(agents.name),
      sql`case when ${agents.builtin} is not null then ${agents.createdAt} end`,
      agents.id,
    ];
    const viewer = viewerOf(caller);
    const rows = await tx
      .select(columnsFor(viewer, this.hasInstanceModel))
      .from(agents)
      .innerJoin(resources, eq(resources.id, agents.id))
      .where(and(usableBy(viewer), condition))
      .orderBy(...order);
    return this.asSeenBy(caller, rows);
  }

  private asSeenBy(caller: Pick<Caller, "userId" | "language">, rows: UsableRow[]): UsableAgent[] {
    return rows
      .map((row) => ({ ...row, model: row.model?.connection || this.isInstanceModel(row.model) ? row.model : null }))
      .filter(({ agent, model }) => agent.builtin !== "model" || model !== null)
      .map(({ agent, ownerId, sourceIds, ...facts }) => ({
        ...agent,
        ...(agent.builtin && builtInPersona(agent.builtin, caller.language, this.namesOf(facts.model))),
        ...facts,
        isMine: ownerId === caller.userId,
        library: agent.builtin === "guide" ? GUIDE_LIBRARY : { tenantId: agent.tenantId, sourceIds },
      }));
  }

  private isInstanceModel(model: ChosenModel | null): boolean {
    return this.hasInstanceModel && model?.id === INSTANCE_MODEL_ID;
  }

  private namesOf(chosen: ChosenModel | null): { name: string; model: string } {
    const { instanceModel = "" } = this;
    if (!chosen?.connection) return { name: instanceModel, model: instanceModel };
    const { name, type, config } = chosen.connection;
    const model = String(config.model);
    // The form suggests the type's label as a name, which tells members nothing about the model.
    return { name: isProviderLabel(type, name) ? model : name, model };
  }
}

export async function presentAgents(
  tx: Transaction,
  found: UsableAgent[],
  language: Language,
  withSources = false,
): Promise<Agent[]> {
  const rows = await tx
    .select(SOURCE_FACTS)
    .from(dataSources)
    .innerJoin(resources, eq(resources.id, dataSources.id))
    .where(
      isAnyOf(
        dataSources.id,
        found.flatMap(({ library }) => library.sourceIds),
      ),
    )
    .orderBy(dataSources.name);
  const ids = found.map(({ id }) => id);
  const audiences = withSources
    ? await tx.select({ id: resources.id, audience: AUDIENCE }).from(resources).where(isAnyOf(resources.id, ids))
    : [];

  return found.map((agent) => {
    const sources = rows.filter(({ source }) => agent.library.sourceIds.includes(source.id));
    return {
      uuid: agent.id,
      name: agent.name,
      description: agent.description,
      instructions: agent.canEdit ? agent.instructions : "",
      category: agent.category,
      greeting: agent.greeting,
      intro: agent.intro,
      starter_questions: agent.starterQuestions,
      data_sources: sources.map(({ source }) => source.id),
      tools: agent.toolIds,
      model: agent.builtin === "model" ? (agent.model?.id ?? null) : agent.modelId,
      ...(withSources && { sources: sources.map((facts) => summariseSource(facts, language)) }),
      audience: audiences.find(({ id }) => id === agent.id)?.audience,
      is_global: agent.isGlobal,
      is_read_only: !agent.canEdit,
      is_mine: agent.isMine,
      builtin: agent.builtin,
      status: statusOf(sources, language),
      created_at: agent.createdAt.toISOString(),
      updated_at: agent.updatedAt.toISOString(),
    };
  });
}
