import type { User } from "@parloir/api-client";
import { Mail, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormat } from "../../i18n/format.ts";
import { Badge } from "../../primitives/badge.tsx";
import { useSession } from "../../provider/use-session.ts";
import { ProviderSessionNotice } from "../frame/provider-session-notice.tsx";
import { useRoleName } from "../frame/role-name.ts";
import { Row, Rows, Section } from "../frame/section.tsx";
import { DetailsForm } from "./details-form.tsx";
import { PicturePicker } from "./picture-picker.tsx";

export default function ProfilePage(): ReactNode {
  const { user } = useSession();
  if (!user) return null;
  return (
    <>
      {user.sso?.isSharedAccount ? (
        <ProviderSessionNotice about="profile" />
      ) : (
        <>
          <PicturePicker user={user} />
          <DetailsForm user={user} />
        </>
      )}
      <AccountFacts user={user} />
    </>
  );
}

function AccountFacts({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const roleName = useRoleName();
  const verification = user.emailVerified ? (
    <Badge tone="success">{t("profilePage.verified")}</Badge>
  ) : (
    <Badge tone="warning">{t("profilePage.unverified")}</Badge>
  );
  return (
    <Section title={t("profilePage.account")}>
      <Rows>
        <Row
          icon={Mail}
          name={user.email}
          badge={verification}
          detail={t(user.emailVerified || user.isOperator ? "profilePage.emailDetail" : "profilePage.unverifiedDetail")}
        />
        <Row
          icon={UsersRound}
          name={format.list(user.roles.map(roleName)) || t("profilePage.noRole")}
          detail={t("profilePage.rolesDetail")}
        />
      </Rows>
    </Section>
  );
}
