import { EmptyState, IconButton, useSession } from "@parloir/ui";
import { buttonClass } from "@parloir/ui/internal";
import { lazyRouteComponent, Outlet, useLocation, useMatch } from "@tanstack/react-router";
import { clsx } from "clsx";
import { LockKeyhole, PanelLeft } from "lucide-react";
import { type ReactNode, Suspense, useRef, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { HistoryHost } from "../history/history-host.tsx";
import { NotificationsHost } from "../notifications/panel-host.tsx";
import { useUnreadCount } from "../notifications/use-unread-count.ts";
import { FeedbackHost } from "../product-feedback/feedback-host.tsx";
import { InviteHost } from "./invite-host.tsx";
import { Sidebar } from "./sidebar.tsx";
import { WorkspaceName } from "./workspace-name.tsx";

const SidebarSheet = lazyRouteComponent(() => import("./sidebar-sheet.ts"), "SidebarSheet");

const WIDE_SCREEN = matchMedia("(min-width: 48rem)");

function watchWidth(onChange: () => void): () => void {
  WIDE_SCREEN.addEventListener("change", onChange);
  return () => WIDE_SCREEN.removeEventListener("change", onChange);
}

export function Shell(): ReactNode {
  const { t } = useTranslation();
  const isWide = useSyncExternalStore(watchWidth, () => WIDE_SCREEN.matches);
  const main = useRef<HTMLElement>(null);
  return (
    <HistoryHost>
      <div className="flex h-dvh flex-col md:flex-row">
        <NotificationsHost>
          <InviteHost>
            <FeedbackHost>
              {isWide ? (
                <aside aria-label={t("shell.sidebar")} className="flex w-66 shrink-0 flex-col border-r">
                  <button
                    type="button"
                    onClick={() => main.current?.focus()}
                    className={clsx(buttonClass(), "fixed top-2 left-2 z-50 not-focus:-translate-y-16")}
                  >
                    {t("shell.skip")}
                  </button>
                  <Sidebar />
                </aside>
              ) : (
                <TopBar />
              )}
            </FeedbackHost>
          </InviteHost>
        </NotificationsHost>
        <main ref={main} tabIndex={-1} className="relative flex min-h-0 min-w-0 flex-1 flex-col outline-none">
          <ShownPage />
        </main>
      </div>
    </HistoryHost>
  );
}

const CONVERSATION_PAGE = /^\/($|chat\/|shared\/)/;

function ShownPage(): ReactNode {
  const { t } = useTranslation();
  const isImpersonated = useSession().user?.impersonation !== undefined;
  const isClosed = useLocation({ select: ({ pathname }) => isImpersonated && CONVERSATION_PAGE.test(pathname) });
  if (!isClosed) return <Outlet />;
  return (
    <EmptyState
      icon={LockKeyhole}
      titleAs="h1"
      title={t("impersonation.private")}
      description={t("impersonation.privateHint")}
      className="flex-1"
    />
  );
}

function TopBar(): ReactNode {
  const { t } = useTranslation();
  // A chat has a header of its own, which leaves room for the button.
  const isOverChat = useMatch({ from: "/member/shell/chat", shouldThrow: false, select: () => true });
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const count = useUnreadCount();

  return (
    <header
      className={clsx(
        "flex h-12 shrink-0 items-center gap-1.5 px-2",
        isOverChat ? "absolute z-10" : "border-b bg-subtle",
      )}
    >
      <IconButton
        icon={PanelLeft}
        label={t("shell.openMenu")}
        aria-description={count > 0 ? t("notifications.withUnread", { count }) : undefined}
        aria-haspopup="dialog"
        className={clsx(
          count > 0 &&
            "relative after:absolute after:top-1.5 after:right-1.5 after:size-2 after:rounded-full after:bg-accent",
        )}
        onPointerEnter={SidebarSheet.preload}
        onFocus={SidebarSheet.preload}
        onClick={() => setOpen(true)}
      />
      {!isOverChat && <WorkspaceName />}
      {isOpen && (
        <Suspense>
          <SidebarSheet bare side="left" title={t("shell.sidebar")} onClose={close}>
            <Sidebar onClose={close} />
          </SidebarSheet>
        </Suspense>
      )}
    </header>
  );
}
