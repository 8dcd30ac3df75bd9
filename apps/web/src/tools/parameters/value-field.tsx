import type { ToolParameter } from "@parloir/api-client";
import { PasswordField, SelectField, TextAreaField, TextField } from "@parloir/ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { typeOf } from "./parameter-values.ts";

export interface ValueFieldProps {
  name: string;
  label: string;
  parameter: ToolParameter;
  optional: boolean;
}

/** Holds a parameter's value as a text, which the server reads as the parameter's type. */
export function ValueField({ parameter, ...base }: ValueFieldProps): ReactNode {
  const { t } = useTranslation();
  const type = typeOf(parameter);
  const field = { ...base, hint: parameter.description };
  const choices = type === "boolean" ? [true, false] : parameter.schema?.enum;
  if (parameter.is_secret) return <PasswordField {...field} autoComplete="new-password" isSecret />;
  if (Array.isArray(choices))
    return <SelectField {...field} options={["", ...choices.map(String)].map((value) => ({ value, label: value }))} />;
  if (type === "array" || type === "object")
    return <TextAreaField {...field} rows={3} spellCheck={false} placeholder={t(`tools.parameter.examples.${type}`)} />;
  return <TextField {...field} maxLength={20000} />;
}
