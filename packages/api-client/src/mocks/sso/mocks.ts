import type { SsoConfiguration, SsoConfigurationChanges, SsoGroup } from "../../generated/schemas.ts";
import { type Own, record } from "../audit/log.ts";
import type { Mocks } from "../core/operation.ts";
import { found, refusal } from "../core/refusal.ts";
import { newId, newSecret, remove } from "../core/values.ts";
import { domainIn } from "../security/domain-mocks.ts";
import { watchOperator } from "../team/keep-operator.ts";
import {
  addConnection,
  type Connection,
  connectionsOf,
  newDomain,
  ownAddresses,
  presentConnection,
  readMetadata,
  SAMPLE_CERTIFICATE,
  SSO_TEST_URL,
} from "./connections.ts";

type OnConnection = Own & { path: { ssoConfiguration: string } };

const TESTED = [
  "ssoEndpoint",
  "idpEntityId",
  "publicCertificate",
  "signRequest",
  "oidcIssuer",
  "oidcClientId",
] as const;

function asked({ caller, path }: OnConnection): Connection {
  return found(connectionsOf(caller.tenant).find(({ id }) => id === path.ssoConfiguration));
}

function created(call: Own, connection: Connection): SsoConfiguration {
  record(call, "sso.created", { name: connection.name, protocol: connection.protocol });
  return presentConnection(connection);
}

function requireAnotherIfRequired({ caller: { tenant } }: Own, leaving: Connection): void {
  const hasAnother = connectionsOf(tenant).some((each) => each !== leaving && each.enabled);
  if (tenant.policies.sso.isRequired && !hasAnother) throw refusal("sso_needs_connection");
}

function update(call: OnConnection, { domain, oidcSecret, ...change }: SsoConfigurationChanges): SsoConfiguration {
  const saved = asked(call);
  const next = { ...saved, ...change, hasOidcSecret: saved.hasOidcSecret || Boolean(oidcSecret) };
  if (domain && domainIn(domain) !== saved.domains[0]?.domain) {
    next.domains = [newDomain(call.caller.tenant, domain)];
    if (saved.domains.length > 0)
      Object.assign(next, { ssoEndpoint: "", publicCertificate: "", signRequest: false, idpEntityId: "" }, change, {
        enabled: false,
      });
  }
  if (oidcSecret || TESTED.some((field) => next[field] !== saved[field])) next.lastTest = undefined;
  if (next.enabled && !saved.enabled) {
    if (!presentConnection(next).validated) throw refusal("sso_needs_domain");
    if (!next.lastTest?.passed) throw refusal("sso_needs_test");
  }
  if (!next.enabled) requireAnotherIfRequired(call, saved);
  record(call, "sso.updated", { name: next.name, changed: Object.keys(change) });
  return presentConnection(Object.assign(saved, next));
}

function saveMapping(call: OnConnection, mapping: SsoGroup): SsoGroup {
  const connection = asked(call);
  const others = connection.groups.filter(({ id }) => id !== mapping.id);
  if (others.some(({ group }) => group.toLowerCase() === mapping.group.toLowerCase()))
    throw refusal("sso_group_exists", { group: mapping.group });
  connection.groups = [...others, mapping];
  const given = [...call.state.roles, ...call.state.groups].filter(({ id }) =>
    [...mapping.roleIds, ...mapping.groupIds].includes(id),
  );
  record(call, "sso.mapping_saved", { group: mapping.group, gives: given.map(({ name }) => name) });
  return mapping;
}

export const ssoSetUpMocks: Mocks = {
  getSamlVendorConfig: ({ state }) => ({ ...ownAddresses(state), certificate: SAMPLE_CERTIFICATE }),
  getSsoPolicy: ({ caller }) => caller.tenant.policies.sso,
  saveSsoPolicy({ state, caller: { tenant }, body: { isRequired, emergencyUserId } }) {
    if (isRequired && !emergencyUserId) throw refusal("emergency_account");
    if (isRequired && !connectionsOf(tenant).some(({ enabled }) => enabled)) throw refusal("sso_needs_connection");
    const [before, shutOutOperator] = [tenant.policies.sso, watchOperator(state)];
    tenant.policies.sso = isRequired ? { isRequired, emergencyUserId } : { isRequired };
    const email = shutOutOperator();
    if (!email) return tenant.policies.sso;
    tenant.policies.sso = before;
    throw refusal("operator_needs_emergency_account", { email });
  },

  listSsoConfigurations: ({ caller }) => connectionsOf(caller.tenant).map(presentConnection),
  createSsoConfiguration: (call) => created(call, addConnection(call.state, call.caller.tenant, call.body)),
  createSsoConfigurationFromMetadata(call) {
    const [metadata, { type = "saml", name, domain }] = [readMetadata(call.body), call.body];
    return created(
      call,
      Object.assign(addConnection(call.state, call.caller.tenant, { type, name, domain }), metadata),
    );
  },
  updateSsoConfiguration: (call) => update(call, call.body),
  setSsoMetadata(call) {
    if (asked(call).protocol !== "saml") throw refusal("sso_not_saml");
    return update(call, readMetadata(call.body));
  },
  deleteSsoConfiguration(call) {
    const connection = asked(call);
    requireAnotherIfRequired(call, connection);
    remove(connectionsOf(call.caller.tenant), (each) => each === connection);
    record(call, "sso.deleted", { name: connection.name });
  },
  startSsoTest(call) {
    const { id, isComplete, protocol } = presentConnection(asked(call));
    if (!isComplete) throw refusal("sso_incomplete");
    return { address: SSO_TEST_URL + id, idpType: protocol, verifier: newSecret() };
  },

  addSsoDomain(call) {
    const claim = newDomain(call.caller.tenant, call.body.domain);
    asked(call).domains.push(claim);
    record(call, "sso.domain_added", { domain: claim.domain });
    return claim;
  },
  deleteSsoDomain(call) {
    const { domains, enabled } = asked(call);
    const claim = found(domains.find(({ id }) => id === call.path.ssoDomain));
    if (enabled && !domains.some((each) => each !== claim && each.validated)) throw refusal("sso_needs_domain");
    remove(domains, (each) => each === claim);
    record(call, "sso.domain_removed", { domain: claim.domain });
  },
  validateSsoDomain: (call) =>
    Object.assign(found(asked(call).domains.find(({ id }) => id === call.path.ssoDomain)), { validated: true }),

  setSsoRoles: (call) => ({ roleIds: Object.assign(asked(call), call.body).roleIds }),
  createSsoGroup: (call) => saveMapping(call, { id: newId(), roleIds: [], groupIds: [], ...call.body }),
  updateSsoGroup: (call) =>
    saveMapping(call, { ...found(asked(call).groups.find(({ id }) => id === call.path.ssoGroup)), ...call.body }),
  deleteSsoGroup(call) {
    const { groups } = asked(call);
    const mapping = found(groups.find(({ id }) => id === call.path.ssoGroup));
    remove(groups, (each) => each === mapping);
  },
};
