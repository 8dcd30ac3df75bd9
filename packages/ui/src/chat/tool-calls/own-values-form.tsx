import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { Form } from "../../forms/form.tsx";
import { PasswordField, TextField } from "../../forms/text-fields.tsx";
import { ErrorAlert } from "../../primitives/alert.tsx";
import { Button } from "../../primitives/button.tsx";
import { useApi } from "../../provider/context.ts";
import { useChatActions } from "../chat-actions.ts";

const PARAMETERS = "/v1/agentic/tools_parameters";

/** Asks for the member's own values where a call lacked them, then asks the question again. */
export function OwnValuesForm({ toolId }: { toolId: string }): ReactNode {
  const { t } = useTranslation();
  const actions = useChatActions();
  const { agentic } = useApi();
  const form = useForm<{ values: string[] }>();
  const listed = agentic.useQuery("get", PARAMETERS, { params: { query: { owner: "user" } } }, { enabled: !!actions });
  const missing = listed.data?.filter(({ tool, has_value }) => tool.uuid === toolId && !has_value) ?? [];
  const saveOne = agentic.useMutation("put", PARAMETERS);
  const save = useMutation({
    async mutationFn(values: string[]) {
      for (const [at, { name }] of missing.entries())
        await saveOne.mutateAsync({ body: { tool: toolId, name, value: values[at] ?? "" } });
    },
    onSuccess() {
      actions?.regenerate();
      void listed.refetch();
    },
  });
  if (!actions || listed.isPending) return null;

  return (
    <Form form={form} onSubmit={({ values }) => save.mutate(values)} className="gap-3 border-t px-3 py-3">
      {missing.map(({ name, description, host, is_secret }, at) => {
        const hint = [description, t("toolCall.ownValue", { host })].filter(Boolean).join(" ");
        const field = { name: `values.${at}`, label: name, hint };
        return is_secret ? (
          <PasswordField key={name} {...field} autoComplete="new-password" isSecret />
        ) : (
          <TextField key={name} {...field} />
        );
      })}
      <ErrorAlert error={listed.error} onRetry={listed.refetch} />
      <ErrorAlert error={save.error} />
      <Button type="submit" variant="primary" className="self-end" pending={save.isPending} disabled={!actions.canSend}>
        {t(missing.length > 0 ? "toolCall.saveAndRetry" : "common.retry")}
      </Button>
    </Form>
  );
}
