import { type Directory, type DirectoryWithToken, dataOf } from "@parloir/api-client";
import { FolderSync, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { ErrorAlert } from "../../primitives/alert.tsx";
import { Button } from "../../primitives/button.tsx";
import { ConfirmDialog } from "../../primitives/confirm-dialog.tsx";
import { SkeletonLines } from "../../primitives/skeleton.tsx";
import { EmptyState } from "../../primitives/states.tsx";
import { useApi, useParloir } from "../../provider/context.ts";
import { useHasPermission } from "../../provider/use-session.ts";
import { useChange } from "../frame/use-change.ts";
import { type DirectoryAction, DirectoryCard } from "./directory-card.tsx";
import { AddDialog, RenameDialog } from "./name-dialogs.tsx";
import { SetUpDialog } from "./set-up-dialog.tsx";

const ONE = "/identity/directory/configurations/{directory}";
// So that an admin who tests the connection at their provider sees it arrive.
const REFRESH_MS = 10_000;

type Opened = { action: "add" } | { action: DirectoryAction; directory: Directory };

export default function ProvisioningPage(): ReactNode {
  const { t } = useTranslation();
  const { identity } = useParloir().client;
  const canWrite = useHasPermission("fe.secure.write.provisioningConfiguration");
  const { data, error, refetch } = useApi().identity.useQuery(
    "get",
    "/identity/directory/configurations",
    {},
    { refetchInterval: REFRESH_MS },
  );
  const [opened, open] = useState<Opened>();
  const [issued, setIssued] = useState<DirectoryWithToken>();
  const close = (): void => open(undefined);
  const pathOf = ({ id }: Directory): { params: { path: { directory: string } } } => ({
    params: { path: { directory: id } },
  });
  const switchOver = (directory: Directory): Promise<unknown> =>
    identity.PATCH(ONE, { ...pathOf(directory), body: { enabled: !directory.enabled } });
  const resuming = useChange(switchOver);
  const confirmed = {
    pause: useChange(switchOver),
    renew: useChange(async (directory: Directory) =>
      setIssued(await dataOf(identity.POST(`${ONE}/token`, pathOf(directory)))),
    ),
    delete: useChange((directory: Directory) => identity.DELETE(ONE, pathOf(directory))),
  };

  return (
    <div className="flex flex-col gap-4">
      {canWrite && (
        <Button variant="primary" icon={Plus} onClick={() => open({ action: "add" })} className="self-end">
          {t("provisioning.add")}
        </Button>
      )}
      <ErrorAlert error={error} onRetry={refetch} />
      <ErrorAlert error={resuming.error} />
      {!data && !error && <SkeletonLines count={3} className="rounded-xl border p-4" />}
      {data?.length === 0 && (
        <EmptyState
          icon={FolderSync}
          title={t("provisioning.empty")}
          description={t(canWrite ? "provisioning.emptyHint" : "provisioning.cannotAdd")}
          className="rounded-xl border"
        />
      )}
      {data?.map((directory) => (
        <DirectoryCard
          key={directory.id}
          directory={directory}
          onAction={(action) => open({ action, directory })}
          onResume={() => resuming.mutate(directory)}
        />
      ))}
      {opened?.action === "add" && <AddDialog onAdded={setIssued} onClose={close} />}
      {opened?.action === "rename" && <RenameDialog directory={opened.directory} onClose={close} />}
      {opened?.action === "steps" && <SetUpDialog directory={opened.directory} onClose={close} />}
      {(opened?.action === "pause" || opened?.action === "renew" || opened?.action === "delete") && (
        <ConfirmDialog
          action={t(`provisioning.actions.${opened.action}`)}
          name={opened.directory.name}
          title={opened.action === "renew" ? t("provisioning.renewTitle", { name: opened.directory.name }) : undefined}
          description={t(`provisioning.consequences.${opened.action}`)}
          onConfirm={() => confirmed[opened.action as keyof typeof confirmed].mutateAsync(opened.directory)}
          onClose={close}
        />
      )}
      {issued && !opened && (
        <SetUpDialog directory={issued} token={issued.token} onClose={() => setIssued(undefined)} />
      )}
    </div>
  );
}
