import { buttonClass } from "@parloir/ui/internal";
import { Bell as BellIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOpenNotifications } from "./panel-host.tsx";
import { useUnreadCount } from "./use-unread-count.ts";

/** `onLeave` is called when a notification is followed. */
export function Bell({ onLeave }: { onLeave?(): void }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenNotifications();
  const count = useUnreadCount();
  const label = t(count > 0 ? "notifications.withUnread" : "notifications.title", { count });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      onClick={() => open({ onLeave })}
      className={`${buttonClass({ variant: "ghost", size: "s" })} relative px-2!`}
    >
      <BellIcon aria-hidden className="size-4" />
      {count > 0 && <span className="absolute top-1 right-1.5 size-2 rounded-full bg-accent ring-2 ring-subtle" />}
    </button>
  );
}
