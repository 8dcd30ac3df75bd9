import type { DeviceChallenge, DeviceChange } from "@parloir/core-machines";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { RecoveryCodePanel } from "../../../login-box/mfa/recovery-code-panel.tsx";
import { Dialog } from "../../../primitives/dialog.tsx";
import { useToast } from "../../../primitives/toast.tsx";
import { useCloseWarning } from "../../frame/use-close-warning.tsx";
import { useDeviceFlow } from "../../use-portal-flows.ts";
import { useReloadPrivacy } from "../use-reload-privacy.ts";
import { ChallengeStep } from "./challenge-step.tsx";
import type { DeviceRequest } from "./device-request.ts";
import { StartStep } from "./start-step.tsx";

/** Takes any change of device from its confirmation to its end. */
export function DeviceDialog({ request, onClose }: { request: DeviceRequest; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const toast = useToast();
  const reload = useReloadPrivacy();
  const flow = useDeviceFlow({ onChanged: reload });
  const secret = useCloseWarning(flow.acknowledge);
  const { step, challenge, recoveryCode } = flow;
  const { type } = request.change;
  const name = request.name ?? numberOf(flow.change);

  const finish = useEffectEvent(() => {
    toast(t(`devices.changes.${type}.done`, { name }));
    onClose();
  });
  useEffect(() => {
    if (step === "success") finish();
  }, [step]);

  function close(): void {
    if (!flow.canCancel) return;
    // A number is listed as soon as its code is sent.
    if (flow.change?.type === "addPhone") void reload();
    onClose();
  }

  if (step === "success") return null;
  if (recoveryCode) {
    return (
      <Dialog title={t("recoveryCode.title")} description={t("recoveryCode.description")} onClose={secret.close}>
        {secret.warning}
        <RecoveryCodePanel code={recoveryCode} onDone={flow.acknowledge} />
      </Dialog>
    );
  }
  const asked = challenge && instructionFor(challenge, flow.pending);
  return (
    <Dialog
      title={t(`devices.changes.${type}.title`, { name })}
      description={
        asked ? t(`devices.challenges.${asked}`, { name }) : t(`devices.changes.${type}.description`, { name })
      }
      onClose={close}
    >
      {challenge ? (
        <ChallengeStep flow={flow} challenge={challenge} />
      ) : (
        <StartStep flow={flow} change={flow.change ?? request.change} type={type} onCancel={close} />
      )}
    </Dialog>
  );
}

function instructionFor(challenge: DeviceChallenge, pending: boolean): string {
  if ("setup" in challenge) return "setup";
  return challenge.kind === "webAuthn" && !pending ? "promptClosed" : challenge.kind;
}

function numberOf(change: DeviceChange | undefined): string {
  return change && "phoneNumber" in change ? change.phoneNumber : "";
}
