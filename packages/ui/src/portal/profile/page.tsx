import type { User } from "@parloir/api-client";
import { UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormat } from "../../i18n/format.ts";
import { useSession } from "../../provider/use-session.ts";
import { ProviderSessionNotice } from "../frame/provider-session-notice.tsx";
import { useRoleName } from "../frame/role-name.ts";
import { Row, Rows, Section } from "../frame/section.tsx";
import { AddressRow } from "./address-row.tsx";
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
  return (
    <Section title={t("profilePage.account")}>
      <Rows>
        <AddressRow user={user} />
        <Row
          icon={UsersRound}
          name={format.list(user.roles.map(roleName)) || t("profilePage.noRole")}
          detail={t("profilePage.rolesDetail")}
        />
      </Rows>
    </Section>
  );
}
