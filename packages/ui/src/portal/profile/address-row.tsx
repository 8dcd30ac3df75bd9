import type { User } from "@parloir/api-client";
import { Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "../../primitives/badge.tsx";
import { Button } from "../../primitives/button.tsx";
import { Row } from "../frame/section.tsx";
import { DeviceDialog } from "../privacy/devices/device-dialog.tsx";

export function AddressRow({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const [isVerifying, setVerifying] = useState(false);
  const { email, emailVerified } = user;
  // Neither a tenant's provider nor an impersonator speaks for the account.
  const canVerify = !emailVerified && !user.sso && !user.impersonation;
  const badge = emailVerified ? (
    <Badge tone="success">{t("profilePage.verified")}</Badge>
  ) : (
    <Badge tone="warning">{t("profilePage.unverified")}</Badge>
  );
  return (
    <Row
      icon={Mail}
      name={email}
      badge={badge}
      detail={t(emailVerified || user.isOperator ? "profilePage.emailDetail" : "profilePage.unverifiedDetail")}
      className="max-sm:flex-col max-sm:items-start"
    >
      {canVerify && (
        <Button size="s" onClick={() => setVerifying(true)}>
          {t("profilePage.verify")}
        </Button>
      )}
      {isVerifying && (
        <DeviceDialog request={{ change: { type: "verifyEmail" }, name: email }} onClose={() => setVerifying(false)} />
      )}
    </Row>
  );
}
