import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CheckboxField } from "../../forms/checkbox.tsx";
import { PasswordField, TextAreaField, TextField } from "../../forms/text-fields.tsx";
import { useFormat } from "../../i18n/format.ts";
import type { ConnectionProps } from "./connection.ts";
import { useVendorLabel } from "./vendor-labels.ts";

const ISSUER_EXAMPLES: Record<string, string> = {
  okta: "https://example.okta.com",
  azure: "https://login.microsoftonline.com/…/v2.0/.well-known/openid-configuration",
};
const VERBATIM = { spellCheck: false, maxLength: 2000 };

export function SamlFields({ connection }: ConnectionProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const labelOf = useVendorLabel(connection);
  const expiry = connection.certificateExpiresAt;
  return (
    <>
      <TextField name="ssoEndpoint" type="url" {...VERBATIM} label={labelOf("ssoEndpoint")} />
      <TextField name="idpEntityId" optional {...VERBATIM} maxLength={1024} label={labelOf("idpEntityId")} />
      <TextAreaField
        name="publicCertificate"
        spellCheck={false}
        label={labelOf("publicCertificate")}
        hint={
          expiry ? t("ssoPage.details.validUntil", { date: format.date(expiry) }) : t("ssoPage.details.certificateHint")
        }
      />
      <CheckboxField
        name="signRequest"
        label={t("ssoPage.fields.signRequest")}
        hint={t("ssoPage.details.signRequestHint")}
      />
    </>
  );
}

export function OidcFields({ connection }: ConnectionProps): ReactNode {
  const { t } = useTranslation();
  const labelOf = useVendorLabel(connection);
  const { type, hasOidcSecret } = connection;
  return (
    <>
      <TextField
        name="oidcIssuer"
        type="url"
        {...VERBATIM}
        placeholder={ISSUER_EXAMPLES[type]}
        label={labelOf("oidcIssuer")}
      />
      <TextField name="oidcClientId" {...VERBATIM} maxLength={500} label={labelOf("oidcClientId")} />
      <PasswordField
        name="oidcSecret"
        autoComplete="new-password"
        isSecret
        optional={hasOidcSecret}
        label={labelOf("oidcSecret")}
        hint={hasOidcSecret && t("ssoPage.details.secretKept")}
      />
      <TextField
        name="oidcScopes"
        optional
        {...VERBATIM}
        maxLength={500}
        label={t("ssoPage.fields.oidcScopes")}
        hint={t("ssoPage.details.scopesHint")}
      />
    </>
  );
}
