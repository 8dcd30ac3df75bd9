import { defineErrors } from "../../../platform/errors/app-error.ts";

export const setUpError = defineErrors({
  sso_admin_only: {
    status: 403,
    en: "Only an admin can change single sign-on, since it opens every member's account.",
    fr: "Seul un administrateur peut modifier l’authentification unique, car elle ouvre le compte de chaque membre.",
  },
  sso_incomplete: {
    status: 409,
    en: "Enter the provider's details first.",
    fr: "Saisissez d’abord les informations du fournisseur.",
  },
  sso_needs_domain: {
    status: 409,
    en: "A connection that is on needs a proven domain.",
    fr: "Une connexion activée doit avoir un domaine prouvé.",
  },
  sso_needs_test: {
    status: 409,
    en: "Pass a test sign-in with these settings before turning them on.",
    fr: "Réussissez une connexion d’essai avec ces réglages avant de les activer.",
  },
  sso_needs_connection: {
    status: 409,
    en: "While single sign-on is required, one connection must be on.",
    fr: "Tant que l’authentification unique est exigée, une connexion doit être activée.",
  },
  sso_secret_needed: {
    status: 400,
    en: "Enter the client secret again for this issuer.",
    fr: "Saisissez de nouveau le secret client pour cet émetteur.",
  },
  sso_not_saml: {
    status: 400,
    en: "IllegalState: samlConfiguration is not defined. This connection uses OpenID Connect, and metadata is for SAML.",
    fr: "Aucune configuration SAML n’est définie. Cette connexion utilise OpenID Connect, et les métadonnées ne concernent que SAML.",
  },
  sso_certificate_invalid: {
    status: 400,
    en: "This is not a certificate. Paste the provider's public one, in PEM or base64.",
    fr: "Ce n’est pas un certificat. Collez le certificat public du fournisseur, en PEM ou en base64.",
  },
  sso_metadata_missing: {
    status: 400,
    en: "Give either the metadata or its URL.",
    fr: "Donnez soit les métadonnées, soit leur URL.",
  },
  sso_metadata_invalid: {
    status: 400,
    en: "This is not the SAML metadata of an identity provider.",
    fr: "Ce ne sont pas les métadonnées SAML d’un fournisseur d’identité.",
  },
  sso_metadata_ambiguous: {
    status: 400,
    en: "This metadata describes {count} identity providers. Give that of one.",
    fr: "Ces métadonnées décrivent {count} fournisseurs d’identité. Donnez celles d’un seul.",
  },
  sso_metadata_no_endpoint: {
    status: 400,
    en: "This metadata has no sign-in URL with the HTTP-Redirect binding.",
    fr: "Ces métadonnées n’ont pas d’URL de connexion avec la liaison HTTP-Redirect.",
  },
  sso_metadata_no_certificate: {
    status: 400,
    en: "This metadata has no signing certificate.",
    fr: "Ces métadonnées n’ont pas de certificat de signature.",
  },
  sso_metadata_unavailable: {
    status: 502,
    en: "The metadata's URL answered with status {status}.",
    fr: "L’URL des métadonnées a répondu par le statut {status}.",
  },
  sso_domain_invalid: {
    status: 400,
    en: "“{domain}” is not a domain, such as example.org.",
    fr: "« {domain} » n’est pas un domaine, comme example.org.",
  },
  sso_domain_public: {
    status: 400,
    en: "{domain} is a public mail service, which no workspace can claim.",
    fr: "{domain} est une messagerie grand public, qu’aucun espace ne peut revendiquer.",
  },
  sso_domain_exists: {
    status: 409,
    en: "{domain} already has a connection in this workspace.",
    fr: "{domain} a déjà une connexion dans cet espace.",
  },
  sso_record_missing: {
    status: 409,
    en: "{name} has no TXT record yet. A new one can take some minutes to show.",
    fr: "{name} n’a pas encore d’enregistrement TXT. Un nouvel enregistrement peut mettre quelques minutes à apparaître.",
  },
  sso_record_wrong: {
    status: 409,
    en: "{name} has a TXT record, but not the value {value}.",
    fr: "{name} a un enregistrement TXT, mais pas la valeur {value}.",
  },
  dns_unavailable: {
    status: 502,
    en: "DNS did not answer ({reason}). On a closed network, ask the operator to approve the domain.",
    fr: "Le DNS n’a pas répondu ({reason}). Sur un réseau fermé, demandez à l’opérateur d’approuver le domaine.",
  },
  sso_group_exists: {
    status: 409,
    en: "The group “{group}” is already mapped.",
    fr: "Le groupe « {group} » a déjà une correspondance.",
  },
  sso_group_managed: {
    status: 409,
    en: "The members of “{group}” come from a directory.",
    fr: "Les membres de « {group} » viennent d’un annuaire.",
  },
});
