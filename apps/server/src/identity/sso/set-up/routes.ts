import type { NewSsoConfiguration, SsoConfiguration, SsoKind, SsoMetadata } from "@parloir/api-client";
import { eq } from "drizzle-orm";
import { only } from "../../../platform/database/database.ts";
import type { Caller } from "../../../platform/http/access.ts";
import type { Handlers } from "../../../platform/http/handlers.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keepingAnAdmin, requireManageable } from "../../memberships/guards.ts";
import { requireConsoleKept } from "../../memberships/keep-operator.ts";
import { loadPolicies, savePolicy } from "../../policies/policies.ts";
import { ownAddresses } from "../addresses.ts";
import { leaveForProvider } from "../round-trip.ts";
import { ownSamlKey } from "../saml/own-key.ts";
import { fetchMetadata, type ProviderMetadata, readMetadata } from "../saml/read-metadata.ts";
import { ssoConfigurations, ssoDomains } from "../tables.ts";
import { claimDomain, cleanDomain, dropDomains } from "./domains.ts";
import { configurationIn, type Edit, editing, saveChanges } from "./editing.ts";
import { setUpError } from "./errors.ts";
import { readConfigurations } from "./present.ts";
import { refreshCertificates } from "./refresh-metadata.ts";
import { changesOf, isComplete } from "./settings.ts";
import { onlyExplained, saveTest } from "./test-sign-in.ts";

const NAMES: Record<SsoKind, string> = {
  saml: "SAML",
  oidc: "OpenID Connect",
  okta: "Okta",
  azure: "Microsoft Entra ID",
  google: "Google Workspace",
};
const FOR_ANOTHER_DOMAIN = { ssoEndpoint: "", publicCertificate: "", signRequest: false, idpEntityId: "" };

export function ssoSetUpRoutes(platform: Platform): Handlers {
  const { database, events, secrets, settings, outbound } = platform;
  platform.jobs.schedule("sso.refresh-certificates", "40 3 * * *", () => refreshCertificates(platform));

  const read = async ({ tx }: Edit, caller: Caller, id: string): Promise<SsoConfiguration> =>
    only(await readConfigurations(settings, tx, caller, id));

  async function metadataOf({
    metadata,
    metadataUrl: url,
  }: SsoMetadata): Promise<ProviderMetadata & { metadataUrl: string }> {
    const metadataUrl = url?.trim() ?? "";
    if (Boolean(metadata) === Boolean(metadataUrl)) throw setUpError("sso_metadata_missing");
    return { ...(metadata ? readMetadata(metadata) : await fetchMetadata(outbound, metadataUrl)), metadataUrl };
  }

  function create(caller: Caller, given: NewSsoConfiguration, metadataUrl = ""): Promise<SsoConfiguration> {
    const { type, domain } = given;
    const protocol = type === "saml" || type === "oidc" ? type : (given.protocol ?? "saml");
    return editing(platform, caller, async (edit) => {
      const { tx } = edit;
      const name = given.name?.trim() || NAMES[type];
      const blank = only(
        await tx.insert(ssoConfigurations).values({ tenantId: caller.tenantId, type, protocol, name }).returning(),
      );
      const values = { ...changesOf(secrets, blank, given), metadataUrl, enabled: false };
      await tx.update(ssoConfigurations).set(values).where(eq(ssoConfigurations.id, blank.id));
      await events.record(tx, caller, { type: "sso.created", subjectId: blank.id, data: { name, protocol } });
      if (domain) await claimDomain(edit, blank.id, domain);
      return read(edit, caller, blank.id);
    });
  }

  return {
    getSamlVendorConfig: async () => ({
      ...ownAddresses(settings),
      certificate: (await ownSamlKey(platform)).certificate,
    }),
    listSsoConfigurations: ({ caller }) =>
      database.withTenant(caller.tenantId, (tx) => readConfigurations(settings, tx, caller)),
    createSsoConfiguration: ({ caller, body }) => create(caller, body),

    async createSsoConfigurationFromMetadata({ caller, body: { type = "saml", name, domain, ...source } }) {
      const metadata = await metadataOf(source);
      return create(caller, { ...metadata, type, name, domain }, metadata.metadataUrl);
    },

    updateSsoConfiguration: ({ caller, path, body }) =>
      editing(platform, caller, async (edit) => {
        const saved = await configurationIn(edit.tx, path.ssoConfiguration);
        const { id, domain: first } = await read(edit, caller, saved.id);
        const newDomain = body.domain && cleanDomain(body.domain) !== first ? body.domain : undefined;
        if (newDomain) {
          await dropDomains(edit, eq(ssoDomains.configurationId, id));
          await claimDomain(edit, id, newDomain);
        }
        const changes = changesOf(
          secrets,
          saved,
          newDomain && first ? { ...FOR_ANOTHER_DOMAIN, ...body, enabled: false } : body,
        );
        // Or the next reading of the URL would undo it.
        if ("publicCertificate" in changes && saved.metadataUrl) changes.metadataUrl = "";
        await saveChanges(edit, saved, changes);
        return read(edit, caller, id);
      }),

    async setSsoMetadata({ caller, path, body }) {
      const { id, protocol } = await database.withTenant(caller.tenantId, (tx) =>
        configurationIn(tx, path.ssoConfiguration),
      );
      if (protocol !== "saml") throw setUpError("sso_not_saml");
      const { metadataUrl, signRequest, ...metadata } = await metadataOf(body);
      return editing(platform, caller, async (edit) => {
        const saved = await configurationIn(edit.tx, id);
        const changes = changesOf(secrets, saved, { ...metadata, signRequest: signRequest || saved.signRequest });
        await saveChanges(edit, saved, metadataUrl === saved.metadataUrl ? changes : { ...changes, metadataUrl });
        return read(edit, caller, id);
      });
    },

    deleteSsoConfiguration: ({ caller, path }) =>
      editing(platform, caller, async ({ tx }) => {
        const { id, name } = await configurationIn(tx, path.ssoConfiguration);
        await tx.delete(ssoConfigurations).where(eq(ssoConfigurations.id, id));
        await events.record(tx, caller, { type: "sso.deleted", subjectId: id, data: { name } });
      }),

    async startSsoTest(call) {
      const { caller, path } = call;
      const saved = await editing(platform, caller, ({ tx }) => configurationIn(tx, path.ssoConfiguration));
      if (!isComplete(saved)) throw setUpError("sso_incomplete");
      return leaveForProvider(platform, call, saved, { is: "test", userId: caller.userId }).catch(
        async (error: unknown) => {
          await saveTest(platform, caller, saved, onlyExplained(error));
          throw error;
        },
      );
    },

    getSsoPolicy: async ({ caller: { tenantId } }) =>
      (await database.withTenant(tenantId, (tx) => loadPolicies(tx, tenantId))).sso,

    async saveSsoPolicy({ caller, body: { isRequired, emergencyUserId: userId } }) {
      const { tenantId } = caller;
      if (isRequired && userId) await database.withSystem("team", (tx) => requireConsoleKept(tx, tenantId, userId));
      return editing(platform, caller, async ({ tx }) => {
        const spared = userId ? await requireManageable(tx, caller.roles, { tenantId, userId }) : undefined;
        const policy = { isRequired, emergencyUserId: isRequired ? spared?.membership.userId : undefined };
        await keepingAnAdmin(tx, tenantId, () => savePolicy(tx, tenantId, "sso", policy));
        const type = isRequired ? "sso.required" : "sso.made_optional";
        await events.record(tx, caller, { type, subjectId: tenantId, data: { email: spared?.email } });
        return policy;
      });
    },
  };
}
