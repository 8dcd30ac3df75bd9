import type { SocialProviderSettings, SocialProviderType } from "@parloir/api-client";
import { CheckboxField, PasswordField, TextField, useForm, useParloir } from "@parloir/ui";
import { CopyField, FormDialog } from "@parloir/ui/internal";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface ProviderDialogProps {
  type: SocialProviderType;
  /** Undefined for a new one. */
  provider: SocialProviderSettings | undefined;
  redirectUri: string;
  onClose(): void;
}

export function ProviderDialog({ type, provider, redirectUri, onClose }: ProviderDialogProps): ReactNode {
  const { t } = useTranslation();
  const { identity } = useParloir().client;
  const {
    name = "",
    issuer = "",
    clientId = "",
    directoryId = "",
    trustsEmail = false,
    isActive = true,
  } = provider ?? {};
  const form = useForm({
    defaultValues: { name, issuer, clientId, clientSecret: "", directoryId, trustsEmail, isActive },
  });
  return (
    <FormDialog
      form={form}
      title={t("operatorSocial.dialogTitle", { name: name || t(`operatorSocial.${type}.name`) })}
      description={t(`operatorSocial.${type}.guide`)}
      onSubmit={(body) =>
        provider
          ? identity.PATCH("/identity/operator/social-providers/{provider}", {
              params: { path: { provider: provider.id } },
              body,
            })
          : identity.POST("/identity/operator/social-providers", { body: { ...body, type } })
      }
      onClose={onClose}
    >
      <CopyField label={t("operatorSocial.redirectUri")} value={redirectUri} />
      {type === "custom" && (
        <>
          <TextField name="name" label={t("operatorSocial.name")} maxLength={40} />
          <TextField
            name="issuer"
            type="url"
            label={t("operatorSocial.issuer")}
            hint={t("operatorSocial.issuerHint")}
            maxLength={2000}
          />
        </>
      )}
      <TextField name="clientId" label={t("operatorSocial.clientId")} spellCheck={false} maxLength={500} />
      <PasswordField
        name="clientSecret"
        label={t("operatorSocial.clientSecret")}
        autoComplete="new-password"
        isSecret
        optional={provider !== undefined}
        hint={provider && t("operatorSocial.secretKept")}
      />
      {type === "microsoft" && (
        <TextField
          name="directoryId"
          optional
          label={t("operatorSocial.directoryId")}
          hint={t("operatorSocial.directoryHint")}
          spellCheck={false}
          maxLength={100}
        />
      )}
      {type === "facebook" && (
        <CheckboxField
          name="trustsEmail"
          label={t("operatorSocial.trustsEmail")}
          hint={t("operatorSocial.trustsEmailHint")}
        />
      )}
      <CheckboxField name="isActive" label={t("operatorSocial.isActive")} />
    </FormDialog>
  );
}
