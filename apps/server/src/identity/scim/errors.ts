import { defineErrors } from "../../platform/errors/app-error.ts";

export const scimError = defineErrors({
  invalid_directory_token: {
    status: 401,
    en: "The token is missing, wrong or was renewed. Send a directory's token as “Authorization: Bearer TOKEN”.",
    fr: "Le jeton est absent, faux ou a été renouvelé. Envoyez celui d’un annuaire dans « Authorization: Bearer JETON ».",
  },
  directory_paused: {
    status: 403,
    en: "This directory is paused. Resume it on Parloir's Provisioning page.",
    fr: "Cet annuaire est en pause. Relancez-le sur la page Provisionnement de Parloir.",
  },
  directory_admin_only: {
    status: 403,
    en: "A directory can disable any member, so only an admin can change it.",
    fr: "Un annuaire peut désactiver n’importe quel membre : seul un administrateur peut le modifier.",
  },
  too_many_directories: {
    status: 409,
    en: "A workspace can have at most {limit} directories.",
    fr: "Un espace ne peut pas avoir plus de {limit} annuaires.",
  },
  scim_invalid_filter: {
    status: 400,
    en: "This filter cannot be read: {filter}",
    fr: "Ce filtre est illisible : {filter}",
  },
  scim_unfilterable: {
    status: 400,
    en: "“{path}” cannot be filtered in this way.",
    fr: "« {path} » ne peut pas être filtré de cette façon.",
  },
  scim_invalid_path: {
    status: 400,
    en: "“{path}” names no attribute that can be changed.",
    fr: "« {path} » ne désigne aucun attribut modifiable.",
  },
  scim_invalid_operation: {
    status: 400,
    en: "“Operations” must list 1 to {limit} operations, each with an “op” of add, replace or remove, and a value unless it removes.",
    fr: "« Operations » doit contenir de 1 à {limit} opérations, chacune avec un « op » add, replace ou remove, et une valeur sauf pour remove.",
  },
  scim_no_target: {
    status: 400,
    en: "The operation has nothing to act on. Its path is: {path}",
    fr: "L’opération ne porte sur rien. Son chemin est : {path}",
  },
  scim_no_address: {
    status: 400,
    en: "“{userName}” has no e-mail address. Send one in “emails”, or as “userName”.",
    fr: "« {userName} » n’a pas d’adresse e-mail. Envoyez-en une dans « emails », ou comme « userName ».",
  },
  scim_domain_refused: {
    status: 400,
    en: "The workspace's domain restrictions do not admit {email}.",
    fr: "Les restrictions de domaine de l’espace n’admettent pas {email}.",
  },
  scim_unknown_member: {
    status: 400,
    en: "“{id}” is not the id of a user of this directory. Groups cannot hold groups.",
    fr: "« {id} » n’est pas l’identifiant d’un utilisateur de cet annuaire. Un groupe ne peut pas contenir de groupes.",
  },
  scim_user_exists: {
    status: 409,
    en: "This directory has already provisioned {name}.",
    fr: "Cet annuaire a déjà provisionné {name}.",
  },
  scim_address_unverified: {
    status: 409,
    en: "{email} joined by a colleague's link and never verified the address. They can verify it in their profile.",
    fr: "{email} a rejoint l’espace par le lien d’un collègue, sans vérifier son adresse. Cette personne peut la vérifier dans son profil.",
  },
  scim_managed_elsewhere: {
    status: 409,
    en: "{email} is managed by another directory, or by a parent account.",
    fr: "{email} relève d’un autre annuaire, ou d’un compte parent.",
  },
});
