import { portalUrl } from "@parloir/core-machines";
import { ArrowLeft, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { TextField } from "../../forms/text-fields.tsx";
import { IconButton } from "../../primitives/button.tsx";
import { ConfirmDialog } from "../../primitives/confirm-dialog.tsx";
import { useParloir } from "../../provider/context.ts";
import { NavigationLink } from "../../provider/navigation-link.tsx";
import { useHasPermission } from "../../provider/use-session.ts";
import { FormDialog } from "../frame/form-dialog.tsx";
import { useChange } from "../frame/use-change.ts";
import { AccessStep } from "./access-step.tsx";
import { ApplicationStep } from "./application-step.tsx";
import { CONNECTION, type ConnectionProps, paramsOf, useCanEditSso } from "./connection.ts";
import { StatusBadges } from "./connection-list.tsx";
import { DomainStep } from "./domain-step.tsx";
import { ProviderStep } from "./provider-step.tsx";
import { SwitchStep } from "./switch-step.tsx";
import { TestStep } from "./test-step.tsx";

/** All on one page, since an admin goes back and forth between it and the provider's console. */
export function SetUp({ connection }: ConnectionProps): ReactNode {
  const { t } = useTranslation();
  const { client, navigation } = useParloir();
  const [opened, open] = useState<"rename" | "delete">();
  const canEdit = useCanEditSso();
  const canDelete = useHasPermission("fe.secure.delete.samlConfiguration");
  const listUrl = portalUrl(navigation.currentUrl(), "sso");
  const deletion = useChange(() => client.identity.DELETE(CONNECTION, { params: paramsOf(connection) }));
  const close = (): void => open(undefined);
  return (
    <div className="flex flex-col gap-10">
      <div className="flex flex-col items-start gap-2">
        <NavigationLink
          href={listUrl}
          className="inline-flex min-h-6 items-center gap-1.5 rounded-sm text-muted hover:text-ink"
        >
          <ArrowLeft aria-hidden className="size-4" />
          {t("ssoPage.all")}
        </NavigationLink>
        <div className="flex w-full items-center gap-1">
          <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2.5">
            <span className="wrap-anywhere font-semibold text-lg">{connection.name}</span>
            <StatusBadges connection={connection} />
          </p>
          {canEdit && <IconButton icon={Pencil} label={t("ssoPage.rename")} onClick={() => open("rename")} />}
          {canDelete && <IconButton icon={Trash2} label={t("ssoPage.delete")} onClick={() => open("delete")} />}
        </div>
      </div>
      <ApplicationStep connection={connection} />
      <ProviderStep connection={connection} />
      <DomainStep connection={connection} />
      <AccessStep connection={connection} />
      <TestStep connection={connection} />
      <SwitchStep connection={connection} />
      {opened === "rename" && <RenameDialog connection={connection} onClose={close} />}
      {opened === "delete" && (
        <ConfirmDialog
          action={t("common.delete")}
          name={connection.name}
          description={t("ssoPage.deleteHint")}
          onConfirm={() => deletion.mutateAsync().then(() => navigation.navigate(listUrl, { replace: true }))}
          onClose={close}
        />
      )}
    </div>
  );
}

function RenameDialog({ connection, onClose }: ConnectionProps & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const { identity } = useParloir().client;
  return (
    <FormDialog
      title={t("ssoPage.rename")}
      form={useForm({ defaultValues: { name: connection.name } })}
      onSubmit={(body) => identity.PATCH(CONNECTION, { params: paramsOf(connection), body })}
      onClose={onClose}
    >
      <TextField name="name" label={t("ssoPage.name")} maxLength={100} autoFocus />
    </FormDialog>
  );
}
