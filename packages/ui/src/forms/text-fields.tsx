import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EMAIL_MAX_LENGTH, looksLikeEmail } from "./email-shape.ts";
import { Field, type FieldProps } from "./field.tsx";
import { CONTROL_CLASS } from "./field-frame.tsx";
import { PasswordInput } from "./password-input.tsx";

type Attributes = "autoComplete" | "autoFocus" | "maxLength" | "placeholder" | "readOnly" | "spellCheck";

export type TextFieldProps = FieldProps & Pick<ComponentProps<"input">, Attributes | "type" | "inputMode" | "list">;

export function TextField({ name, label, hint, action, optional, validate, ...input }: TextFieldProps): ReactNode {
  return (
    <Field {...{ name, label, hint, action, optional, validate }}>
      {(control) => <input autoComplete="off" {...input} {...control} className={clsx(CONTROL_CLASS, "h-10")} />}
    </Field>
  );
}

export function EmailField(props: Partial<TextFieldProps>): ReactNode {
  const { t } = useTranslation();
  return (
    <TextField
      name="email"
      type="email"
      label={t("form.email")}
      autoComplete="email"
      maxLength={EMAIL_MAX_LENGTH}
      validate={(value) => (looksLikeEmail(value) ? undefined : t("form.invalidEmail"))}
      {...props}
    />
  );
}

export type TextAreaFieldProps = FieldProps & Pick<ComponentProps<"textarea">, Attributes | "rows">;

export function TextAreaField({
  name,
  label,
  hint,
  action,
  optional,
  validate,
  ...textarea
}: TextAreaFieldProps): ReactNode {
  return (
    <Field {...{ name, label, hint, action, optional, validate }}>
      {(control) => <textarea rows={4} {...textarea} {...control} className={clsx(CONTROL_CLASS, "py-2")} />}
    </Field>
  );
}

export interface PasswordFieldProps extends FieldProps {
  autoComplete: "current-password" | "new-password";
  autoFocus?: boolean;
  /** It holds a key or another secret, so its button does not speak of a password. */
  isSecret?: boolean;
}

export function PasswordField({ autoComplete, autoFocus, isSecret, ...field }: PasswordFieldProps): ReactNode {
  return (
    <Field {...field}>{(control) => <PasswordInput {...{ autoComplete, autoFocus, isSecret }} {...control} />}</Field>
  );
}
