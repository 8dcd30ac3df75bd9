import type { CaptchaPolicy } from "@parloir/api-client";
import {
  Alert,
  Badge,
  Button,
  CheckboxField,
  ErrorAlert,
  PasswordField,
  TextField,
  useApi,
  useForm,
  useFormat,
  useParloir,
} from "@parloir/ui";
import { FormDialog, Section } from "@parloir/ui/internal";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";

const PATH = "/identity/configurations/captcha-policy";

const scoreOf = (typed: string): number => Number(typed.replace(",", "."));

export function CaptchaSettings(): ReactNode {
  const { t } = useTranslation();
  const { data: policy, error, refetch } = useApi().identity.useQuery("get", PATH);
  const [isEditing, setEditing] = useState(false);
  return (
    <Section
      title={t("operatorSignUp.captcha.title")}
      description={t("operatorSignUp.captcha.description")}
      badge={
        policy && (
          <Badge tone={policy.enabled ? "success" : "neutral"}>
            {t(policy.enabled ? "operator.on" : "operator.off")}
          </Badge>
        )
      }
      action={
        policy && (
          <Button size="s" onClick={() => setEditing(true)}>
            {t("operatorSignUp.captcha.action")}
          </Button>
        )
      }
    >
      <ErrorAlert error={error} onRetry={refetch} />
      {isEditing && policy && <CaptchaDialog policy={policy} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function CaptchaDialog({ policy, onClose }: { policy: CaptchaPolicy; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { identity } = useParloir().client;
  const { enabled, siteKey, hasSecretKey, minScore } = policy;
  const form = useForm({ defaultValues: { enabled, siteKey, secretKey: "", minScore: format.number(minScore) } });
  const isOn = form.watch("enabled");
  return (
    <FormDialog
      form={form}
      title={t("operatorSignUp.captcha.title")}
      onSubmit={(values) => identity.PUT(PATH, { body: { ...values, minScore: scoreOf(values.minScore) } })}
      onClose={onClose}
    >
      <CheckboxField name="enabled" label={t("operatorSignUp.captcha.enabled")} />
      <TextField
        name="siteKey"
        optional={!isOn}
        maxLength={200}
        spellCheck={false}
        label={t("operatorSignUp.captcha.siteKey")}
      />
      <PasswordField
        name="secretKey"
        autoComplete="new-password"
        isSecret
        optional={!isOn || hasSecretKey}
        label={t("operatorSignUp.captcha.secretKey")}
        hint={hasSecretKey && t("operatorSignUp.captcha.secretKept")}
      />
      <TextField
        name="minScore"
        inputMode="decimal"
        label={t("operatorSignUp.captcha.minScore")}
        hint={t("operatorSignUp.captcha.minScoreHint")}
        validate={(typed) =>
          scoreOf(typed) >= 0 && scoreOf(typed) <= 1 ? undefined : t("operatorSignUp.captcha.wrongScore")
        }
      />
      {isOn && <Alert tone="warning">{t("operatorSignUp.captcha.warning")}</Alert>}
    </FormDialog>
  );
}
