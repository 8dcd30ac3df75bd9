import type { FormField, FormSchema } from "@parloir/api-client";
import { Badge, CheckboxField, PasswordField, SelectField, TextAreaField, TextField } from "@parloir/ui";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { integerOf, type SchemaValues, shownFields } from "./schema-values.ts";

export interface SchemaFieldsProps {
  schema: FormSchema;
  /** The secrets that already hold a value. */
  savedSecrets?: readonly string[];
}

/** The fields of a type's form. The surrounding `Form` holds their values under `config`, from `valuesOf`. */
export function SchemaFields({ schema, savedSecrets = [] }: SchemaFieldsProps): ReactNode {
  const values: SchemaValues = useWatch({ name: "config" }) ?? {};
  return shownFields(schema, values).map(([key, field]) => (
    <SchemaField
      key={key}
      name={`config.${key}`}
      field={field}
      isRequired={schema.required.includes(key) || field["x-required"] === true}
      isSaved={savedSecrets.includes(key)}
    />
  ));
}

interface SchemaFieldProps {
  name: string;
  field: FormField;
  isRequired: boolean;
  isSaved: boolean;
}

// Patterns and addresses are left to the server, which first mends what was pasted.
function SchemaField({ name, field, isRequired, isSaved }: SchemaFieldProps): ReactNode {
  const { t } = useTranslation();
  const { title: label, description, minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = field;
  const base = { name, label, hint: description, optional: !isRequired };
  const withHint = (hint: string): string => (description ? `${description} ${hint}` : hint);

  if (field.type === "boolean") return <CheckboxField name={name} label={label} hint={description} />;
  if (field.oneOf) {
    const options = field.oneOf.map((choice) => ({ value: choice.const, label: choice.title }));
    return <SelectField {...base} optional={false} options={options} />;
  }
  if (field.type === "integer") {
    const check = (text: string): string | undefined =>
      integerOf(text) >= minimum && integerOf(text) <= maximum
        ? undefined
        : t("schemaForm.range", { minimum, maximum });
    return <TextField {...base} inputMode="numeric" validate={check} />;
  }

  const [example] = (field.items ?? field).examples ?? [];
  const text = { spellCheck: false, placeholder: example && t("schemaForm.example", { example }) };
  if (field.type === "array")
    return <TextAreaField {...base} {...text} rows={2} hint={withHint(t("schemaForm.list"))} />;

  const saved = isSaved && { optional: true, hint: withHint(t("schemaForm.keep")), action: <SavedMark /> };
  if (field["x-multiline"]) return <TextAreaField {...base} {...text} {...saved} autoComplete="off" />;
  // As a "current" password, it would be filled in with the member's own.
  if (field.writeOnly) return <PasswordField {...base} {...saved} autoComplete="new-password" isSecret />;
  return <TextField {...base} {...text} inputMode={field.format === "uri" ? "url" : undefined} />;
}

function SavedMark(): ReactNode {
  const { t } = useTranslation();
  return (
    <Badge tone="success" className="-mt-1">
      <Check aria-hidden className="size-3" />
      {t("schemaForm.saved")}
    </Badge>
  );
}
