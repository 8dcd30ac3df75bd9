import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { commonError } from "../errors/common-errors.ts";
import { WEB_APP_FOLDER } from "../paths.ts";
import type { Platform } from "../platform.ts";
import { allowPageResources } from "./security-headers.ts";

const FILE = /^(\/[\w-][\w.-]*)+\.(js|css|json|svg|woff2)$/;
const NOT_A_PAGE = /^\/+(identity|v\d+|openapi|survey|api|assets|metrics|\.well-known)([/?]|$)/;

/** Serves the built web app. A path that is neither a file nor the API's is one of the app's own routes. */
export async function serveWebApp(app: FastifyInstance, platform: Platform): Promise<void> {
  await app.register(fastifyStatic, {
    root: WEB_APP_FOLDER,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    // Its own route lists the folder at each request, which costs more than sending the file.
    serve: false,
    setHeaders(reply, path) {
      const isFingerprinted = path.includes(`${sep}assets${sep}`) && !path.includes(`${sep}i18n${sep}`);
      reply.header("Cache-Control", isFingerprinted ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  app.get("/*", { exposeHeadRoute: true }, (request, reply) => {
    const [path = ""] = request.url.split("?");
    return FILE.test(path) ? reply.sendFile(path) : reply.callNotFound();
  });
  app.setNotFoundHandler((request, reply) => servePage(request, reply, platform));
}

async function servePage(
  request: FastifyRequest,
  reply: FastifyReply,
  { captcha, settings }: Platform,
): Promise<string> {
  if (!["GET", "HEAD"].includes(request.method) || NOT_A_PAGE.test(request.url)) throw commonError("unknown_operation");
  const page = await readFile(join(WEB_APP_FOLDER, "index.html"), "utf8");
  // The page is served even while the database is down, so that it can say so.
  const hasCaptcha = Boolean(await captcha.siteKey().catch(() => undefined));
  reply.code(200).type("text/html; charset=utf-8").header("Cache-Control", "no-store");
  return page.replaceAll(
    "__CSP_NONCE__",
    allowPageResources(reply, { hasCaptcha, hasStripe: Boolean(settings.stripe) }),
  );
}
