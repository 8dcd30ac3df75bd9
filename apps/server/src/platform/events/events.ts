import type { AuditSeverity } from "@parloir/api-client";
import { sql } from "drizzle-orm";
import { batchedWrite } from "../database/batched.ts";
import { only, type Transaction } from "../database/database.ts";
import { placeholders, statement, textStatement } from "../database/statement.ts";
import type { Localised } from "../localised.ts";
import { domainEvents, PRIVATE_SUBJECTS } from "./tables.ts";

/** Who made a change, where, and from what. */
export interface Actor {
  tenantId: string;
  userId?: string;
  /** Looked up if `email` is not given. */
  name?: string;
  email?: string;
  impersonator?: { id: string; name: string; email: string };
  ip?: string;
  userAgent?: string;
  /** When they act through an integration's key. */
  integration?: { id: string; name: string; resourceId: string };
  /** When no user acts, but a directory does. The log gives its name. */
  directory?: { id: string; name: string };
}

export interface DomainEvent {
  /** The subject's kind and what happened to it, such as `agent.created`. */
  type: `${string}.${string}`;
  subjectId: string;
  /** Names and facts. Never a secret, nor the text of a message. */
  data?: Record<string, unknown>;
}

export type EventHandler = (tx: Transaction, event: DomainEvent & { actor: Actor }) => Promise<void>;

export type Watcher = (tx: Transaction, event: { id: number; tenantId: string }) => Promise<void>;

export type Terms = Readonly<Record<string, Localised>>;

/** How the audit log words an event. `{name}` stands for a field of its data. */
export interface Action extends Localised {
  /** `Info` by default. */
  severity?: AuditSeverity;
  /** Words for the codes that a field of its data holds, by field. A code with none is shown as it is. */
  terms?: Record<string, Terms>;
}

export type Actions = Readonly<Record<DomainEvent["type"], Action>>;

const { name, email, unnamedId } = placeholders("name", "email", "unnamedId");
const NEW_EVENT = {
  ...placeholders("tenantId", "type", "actorId", "subjectId", "ip", "userAgent", "data"),
  impersonator: sql`${sql.placeholder("impersonator")}::jsonb`,
  actorName: sql`coalesce(${name}, (select name from users where id = ${unnamedId}))`,
  actorEmail: sql`coalesce(${email}, (select email from users where id = ${unnamedId}))`,
};

const insertPrivateEvents = textStatement(`
  insert into domain_events (tenant_id, type, actor_id, subject_id, actor_name, impersonator, ip, user_agent, data)
  select * from json_to_recordset($1) as given("tenantId" uuid, type text, "actorId" uuid, "subjectId" uuid, name text,
    impersonator jsonb, ip text, "userAgent" text, data jsonb)`);

const insertPrivateEvent = batchedWrite((tx, events: object[]) => insertPrivateEvents(tx, JSON.stringify(events)));

// It gives the watchers too, so that an event that has none costs no other round trip.
const insertAuditedEvent = statement((queries) =>
  queries
    .insert(domainEvents)
    .values(NEW_EVENT)
    .returning({
      id: domainEvents.id,
      watchers: sql<string[]>`array(
        select w.watcher from event_watches w where w.tenant_id = domain_events.tenant_id and w.type = domain_events.type
      )`,
    }),
);

/** The record of what changed, and the way for a later layer to react to an earlier one. */
export class Events {
  private readonly handlers = new Map<string, EventHandler[]>();
  private readonly watchers = new Map<string, Watcher>();

  readonly actions = new Map<string, Action>();
  /** Set by tests, so that no event reaches the audit log without its words. */
  refusesUndescribed = false;

  describe(actions: Actions): void {
    for (const [type, action] of Object.entries(actions)) this.actions.set(type, action);
  }

  /** The handler runs in the transaction of the change. */
  on(type: DomainEvent["type"], handler: EventHandler): void {
    this.handlers.set(type, [...(this.handlers.get(type) ?? []), handler]);
  }

  /** The same, for the events that a tenant has listed under this name in `eventWatches`. Never for a private one. */
  onWatched(name: string, watcher: Watcher): void {
    this.watchers.set(name, watcher);
  }

  async record(tx: Transaction, actor: Actor, event: DomainEvent): Promise<void> {
    const { tenantId, userId, ip, userAgent, integration, directory } = actor;
    const data = {
      ...event.data,
      ...(directory && { directory }),
      ...(integration && { integration: { id: integration.id, name: integration.name } }),
    };
    const isAudited = !PRIVATE_SUBJECTS.includes(event.type.split(".")[0] ?? "");
    if (isAudited && this.refusesUndescribed && !this.actions.has(event.type))
      throw new Error(`The event ${event.type} has no description: see Events.describe.`);
    const { name, email } = isAudited && actor.email ? actor : { name: directory?.name ?? null, email: null };
    const unnamedId = isAudited && !email ? userId : null;
    const impersonator = actor.impersonator ? JSON.stringify(actor.impersonator) : null;
    const who = { actorId: userId, name, email, unnamedId, impersonator };
    const values = { ...event, ...who, data, tenantId, ip, userAgent };
    if (isAudited) {
      const { id, watchers } = only(await insertAuditedEvent(tx, values));
      for (const watcher of watchers) await this.watchers.get(watcher)?.(tx, { id, tenantId });
    } else await insertPrivateEvent(tx, { ...values, impersonator: actor.impersonator });
    for (const handler of this.handlers.get(event.type) ?? []) await handler(tx, { ...event, actor });
  }
}
