import { Checkbox, CheckboxField, ErrorAlert, PasswordField, SelectField, TextField, useApi } from "@parloir/ui";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { FIXED } from "../../catalogue/use-types.ts";
import type { ParameterValues } from "./parameter-values.ts";

export interface OwnerFieldsProps {
  /** The surrounding form holds `ParameterValues` under `parameters`. */
  at: number;
  /** The builder describes the parameter. An MCP server describes its own. */
  isDescribed?: boolean;
}

/** Who fills a parameter, and what that owner needs. */
export function OwnerFields({ at, isDescribed }: OwnerFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { agentic } = useApi();
  const { control, setValue } = useFormContext<{ parameters: ParameterValues[] }>();
  const prefix = `parameters.${at}` as const;
  const parameter: ParameterValues | undefined = useWatch({ control, name: prefix });
  const { name = "", owner = "model", in: place, is_secret, hasSavedSecret } = parameter ?? {};
  const owners = agentic.useQuery("get", "/v1/agentic/tools_parameters/owners", {}, FIXED);
  const metadata = agentic.useQuery(
    "get",
    "/v1/agentic/tools_parameters/metadata",
    { params: { query: { owner, name } } },
    { ...FIXED, enabled: owner !== "model", placeholderData: keepPreviousData },
  );
  const asked = metadata.data?.schema.properties;
  // Until the builder chooses, this shows what the server will assume.
  const isSecret = is_secret ?? (place === "header" || asked?.is_secret?.default === true);
  const value = { name: `${prefix}.value`, label: t("tools.parameter.value") };
  const kept = hasSavedSecret && { optional: true, hint: t("schemaForm.keep") };

  return (
    <>
      <div className="grid gap-4 sm:grid-cols-3">
        <SelectField
          name={`${prefix}.owner`}
          label={t("tools.parameter.owner")}
          hint={owners.data?.find((each) => each.name === owner)?.description}
          options={
            owners.data?.map((each) => ({ value: each.name, label: each.label })) ?? [{ value: owner, label: "…" }]
          }
        />
        <div className="flex flex-col gap-3 empty:hidden sm:col-span-2">
          {isDescribed && (owner === "model" || owner === "user") && (
            <TextField
              name={`${prefix}.description`}
              label={t(`tools.parameter.told.${owner}`)}
              maxLength={1000}
              optional
            />
          )}
          {isDescribed && owner === "model" && place !== "path" && (
            <CheckboxField name={`${prefix}.required`} label={t("tools.parameter.required")} />
          )}
          {owner === "builder" &&
            (isSecret ? (
              <PasswordField {...value} {...kept} autoComplete="new-password" isSecret />
            ) : (
              <TextField {...value} maxLength={20000} spellCheck={false} />
            ))}
          {(owner === "builder" || owner === "user") && (
            <div className={!isDescribed && owner === "user" ? "sm:pt-9" : undefined}>
              <Checkbox
                label={t("tools.parameter.secret")}
                checked={isSecret}
                onChange={({ target }) => setValue(`${prefix}.is_secret`, target.checked, { shouldDirty: true })}
              />
            </div>
          )}
          {owner === "context" && asked?.context?.oneOf && (
            <SelectField
              name={`${prefix}.context`}
              label={asked.context.title}
              options={asked.context.oneOf.map((choice) => ({ value: choice.const, label: choice.title }))}
            />
          )}
        </div>
      </div>
      <ErrorAlert error={owners.error ?? metadata.error} onRetry={owners.error ? owners.refetch : metadata.refetch} />
    </>
  );
}
