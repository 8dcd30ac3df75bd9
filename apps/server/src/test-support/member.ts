import { randomUUID } from "node:crypto";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { until } from "./until.ts";

export const PASSWORD = "seven-green-otters-swim";

export const outcomeOf = ({ status, body }) => `${status} ${body?.errorCode ?? "ok"}`;

export const textOf = (message) =>
  message.parts.flatMap((part) => (part.format === "markdown" ? part.value : [])).join("");
export const hintsOf = (message) => message.parts.flatMap((part) => part.code ?? []);

/** Someone who calls the API over HTTP: a visitor until they have a token. */
export class Member {
  token?: string;
  /** The refresh cookie. */
  cookie?: string;
  deviceCookie?: string;
  tripCookie?: string;
  email?: string;
  userId?: string;
  tenantId?: string;

  constructor(
    public url: string,
    private send = (address, init) => fetch(address, init),
  ) {}

  fetch(method: string, path: string, body?, headers = {}, signal?: AbortSignal) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const cookie = [this.cookie, this.deviceCookie, this.tripCookie].filter(Boolean).join("; ");
    return this.send(this.url + path, {
      method,
      signal,
      body: isJson && typeof body !== "string" ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { "content-type": "application/json" }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(cookie && { cookie }),
        ...headers,
      },
    });
  }

  /** Keeps any tokens that the answer brings, and returns it whatever its status. */
  async request(method: string, path: string, body?, headers = {}) {
    const response = await this.fetch(method, path, body, headers);
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text || undefined;
    for (const header of response.headers.getSetCookie()) {
      const [, kind] = /^(?:__Host-)?parloir_(device|trip)/.exec(header) ?? [];
      this[kind ? `${kind}Cookie` : "cookie"] = header.split(";")[0];
    }
    this.token = (json?.authResponse ?? json)?.accessToken ?? this.token;
    return { status: response.status, body: json, headers: response.headers };
  }

  /** Returns the body, and throws unless the call succeeds. */
  async call(method: string, path: string, body?, headers = {}) {
    const answer = await this.request(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** The status and `errorCode` of a call, such as "404 not_found". */
  async outcome(method: string, path: string, body?, headers = {}) {
    return outcomeOf(await this.request(method, path, body, headers));
  }

  signIn(email = this.email, password = PASSWORD) {
    this.email = email;
    return this.call("POST", "/identity/auth/user", { email, password });
  }

  /** Creates a new instance's first account, and names its workspace. */
  async signUpFirst(email = "owner@example.org") {
    const { userId, tenantId } = await this.call("POST", "/identity/users/signUp", {
      email,
      password: PASSWORD,
      name: "Owner",
    });
    await this.call("PUT", "/v1/agentic/me/info", { company_name: "Acme" });
    return Object.assign(this, { email, userId, tenantId });
  }

  /** Invites someone into this admin's workspace, and gives them signed in. */
  async addColleague(name: string, email: string) {
    const { link } = await this.call("POST", "/identity/users/v2", { email });
    const { userId, token } = Object.fromEntries(new URL(link).searchParams);
    const colleague = Object.assign(new Member(this.url), { email, userId });
    await colleague.call("POST", "/identity/users/invitation/accept", { userId, token, name, password: PASSWORD });
    return colleague;
  }

  /** Uploads `{name: content}`, waits for indexing, and returns the source's documents. */
  async upload(source: string, files: Record<string, string | Uint8Array>) {
    const path = `/v1/agentic/data_sources/${source}`;
    await this.call("POST", `${path}/documents`, formOf(files));
    await until("indexing", async () => (await this.call("GET", path)).documents.indexing === 0);
    return this.call("GET", `${path}/documents`);
  }

  /** Builds an agent on a new source that holds these files. */
  async createAgent(files: Record<string, string | Uint8Array>, fields = {}) {
    const { uuid: source } = await this.call("POST", "/v1/agentic/data_sources", { name: "Handbook", type: "files" });
    const documents = await this.upload(source, files);
    const agent = await this.call("POST", "/v1/agentic/agents", { name: "Helper", data_sources: [source], ...fields });
    return { ...agent, source, documents };
  }

  search(agent, query: string) {
    return this.call("POST", `/v1/agentic/agents/${agent.uuid}/search`, { query });
  }

  async openChat(agent) {
    const { id } = await this.call("POST", "/v1/agentic/conversations", { agent: agent.uuid });
    return new Chat(this, id);
  }
}

export function formOf(files: Record<string, string | Uint8Array>) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append("file", new Blob([content]), name);
  return form;
}

export class Chat {
  path: string;

  constructor(
    public member: Member,
    public id: string,
  ) {
    this.path = `/v1/agentic/conversations/${id}`;
  }

  send(message: string, id = randomUUID()) {
    return this.member.call("POST", `${this.path}/messages`, { id, message });
  }

  transcript() {
    return this.member.call("GET", `${this.path}/messages`);
  }

  /** Waits for the turn to end, and returns its answer. */
  answer() {
    return until("the answer", async () => {
      const { messages, dialog_in_progress } = await this.transcript();
      return !dialog_in_progress && messages.at(-1);
    });
  }

  async ask(message: string) {
    await this.send(message);
    return this.answer();
  }

  /** Opens the event stream. `readUntil` returns the events up to one that matches, or to the end of the turn. */
  async listen(lastEventId?: number) {
    const closing = new AbortController();
    const headers = lastEventId === undefined ? {} : { "last-event-id": String(lastEventId) };
    const response = await this.member.fetch("GET", `${this.path}/listen`, undefined, headers, closing.signal);
    const reader = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    async function readUntil(matches = (message) => message.type === "stop_topic") {
      const events = [];
      while (events.length === 0 || !matches(events.at(-1).message)) {
        const { value } = await reader.read();
        events.push({ id: Number(value.id), message: JSON.parse(value.data) });
      }
      return events;
    }
    return { headers: response.headers, readUntil, close: () => closing.abort() };
  }
}
