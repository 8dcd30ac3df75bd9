import multipart from "@fastify/multipart";
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import { commonError } from "../errors/common-errors.ts";
import { databaseAnswers } from "../monitoring/readiness.ts";
import { requestIdOf, watchRequests } from "../monitoring/requests.ts";
import type { Platform } from "../platform.ts";
import { type BinderOptions, bindOperations, FORM } from "./binder.ts";
import { useCookies } from "./cookies.ts";
import { sendError } from "./error-handler.ts";
import { listOperations, loadSpecs } from "./operations.ts";
import { type OtherSites, serveOtherSites } from "./other-sites.ts";
import { SCIM_JSON } from "./scim.ts";
import { addSecurityHeaders } from "./security-headers.ts";
import { SENT_JSON } from "./signed-body.ts";
import { dropStalledClients } from "./stalled-clients.ts";
import { serveWebApp } from "./web-app.ts";

export async function createApp(
  platform: Platform,
  binding: Omit<BinderOptions, "operations">,
  otherSites: OtherSites,
): Promise<FastifyInstance> {
  const { settings } = platform;
  const app = Fastify({
    loggerInstance: platform.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: "requestId" }),
    genReqId: requestIdOf,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    routerOptions: { ignoreTrailingSlash: true },
    exposeHeadRoutes: false,
    forceCloseConnections: true,
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);
  watchRequests(app, platform);
  dropStalledClients(app);
  parseJsonAndForms(app);
  addSecurityHeaders(app, settings);
  serveOtherSites(app, otherSites);
  await useCookies(app, settings);
  await app.register(multipart, { preservePath: true });

  const specs = loadSpecs();
  bindOperations(app, { ...binding, operations: Object.values(specs).flatMap(listOperations) });
  for (const [api, spec] of Object.entries(specs)) app.get(`/openapi/${api}.json`, async () => spec);
  // An MCP client asks for a stream of its own, and takes only this status for "there is none".
  app.route({
    method: ["GET", "DELETE"],
    url: "/api/mcp",
    handler: (request, reply) => sendError(commonError("post_only"), request, reply.header("Allow", "POST")),
  });
  app.get("/healthz", { exposeHeadRoute: true }, async () => ({ status: "ok" }));
  app.get("/readyz", { exposeHeadRoute: true }, async () => {
    if (!(await databaseAnswers(platform))) throw commonError("not_ready");
    return { status: "ok" };
  });
  await serveWebApp(app, platform);
  return app;
}

// Many clients label an empty body as JSON. Plain text is refused, because another site's form can send it.
function parseJsonAndForms(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(["application/json", SCIM_JSON], { parseAs: "string" }, (request, text, done) => {
    SENT_JSON.set(request, text);
    return text === "" ? done(null, undefined) : parseJson(request, text, done);
  });
  app.addContentTypeParser<string>(FORM, { parseAs: "string" }, (_request, text, done) =>
    done(null, Object.fromEntries(new URLSearchParams(text))),
  );
}
