import { Button, IconButton, useHasRole, useSession } from "@parloir/ui";
import { buttonClass } from "@parloir/ui/internal";
import { Link } from "@tanstack/react-router";
import { clsx } from "clsx";
import { Activity, Bot, Library, Plug, Search, Sparkles, SquarePen, Webhook, Wrench, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNewChatTarget } from "../chat/default-agent.ts";
import { useOpenHistoryDialog } from "../history/history-host.tsx";
import { HistoryList } from "../history/history-list.tsx";
import { Bell } from "../notifications/bell.tsx";
import { SurveyWhenDue } from "../product-feedback/feedback-host.tsx";
import { SidebarAgents } from "./sidebar-agents.tsx";
import { SIDEBAR_ROW_CLASS } from "./sidebar-parts.tsx";
import { UserButton } from "./user-button.tsx";
import { WorkspaceName } from "./workspace-name.tsx";

/** `onClose` is for a drawer, which following a link closes too. */
export function Sidebar({ onClose }: { onClose?(): void }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenHistoryDialog();
  const canChat = useHasRole("User");
  const isOneself = !useSession().user?.impersonation;
  const isAdmin = useHasRole("Admin");
  const canBuild = useHasRole("AgentBuilder");
  const search = {
    variant: "secondary",
    icon: Search,
    "aria-haspopup": "dialog",
    onClick(): void {
      onClose?.();
      open({ dialog: "search" });
    },
  } as const;

  return (
    <div className="flex min-h-0 flex-1 flex-col bg-subtle">
      <div className="flex h-14 shrink-0 items-center pr-2 pl-4">
        <WorkspaceName />
        {canChat && (
          <Link
            to="/activity"
            aria-label={t("activity.title")}
            title={t("activity.title")}
            onClick={onClose}
            className={clsx(buttonClass({ variant: "ghost", size: "s" }), "px-2!")}
          >
            <Activity aria-hidden className="size-4" />
          </Link>
        )}
        <Bell onLeave={onClose} />
        {onClose && <IconButton icon={X} label={t("common.close")} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
      <nav
        aria-label={t("shell.navigation")}
        onClick={({ target }) => target instanceof Element && target.closest("a") && onClose?.()}
        className="relative min-h-0 flex-1 overflow-y-auto px-3 pt-1 pb-3"
      >
        <div hidden={!isOneself} className="flex gap-1.5">
          {canChat ? (
            <>
              <NewChatLink />
              <IconButton {...search} label={t("history.search.title")} />
            </>
          ) : (
            <Button {...search} className="flex-1">
              {t("history.search.title")}
            </Button>
          )}
        </div>
        {canChat && (
          <div className="mt-3 space-y-px">
            <Link to="/agents" className={SIDEBAR_ROW_CLASS}>
              <Bot aria-hidden className="mx-0.5 size-4 text-muted" />
              {t("agents.title")}
            </Link>
          </div>
        )}
        {canBuild && (
          <div className="mt-px space-y-px">
            <Link to="/sources" className={SIDEBAR_ROW_CLASS}>
              <Library aria-hidden className="mx-0.5 size-4 text-muted" />
              {t("sources.title")}
            </Link>
            <Link to="/tools" className={SIDEBAR_ROW_CLASS}>
              <Wrench aria-hidden className="mx-0.5 size-4 text-muted" />
              {t("tools.title")}
            </Link>
            <Link to="/connections" className={SIDEBAR_ROW_CLASS}>
              <Plug aria-hidden className="mx-0.5 size-4 text-muted" />
              {t("connections.title")}
            </Link>
            <Link to="/integrations" className={SIDEBAR_ROW_CLASS}>
              <Webhook aria-hidden className="mx-0.5 size-4 text-muted" />
              {t("integrations.title")}
            </Link>
            {isAdmin && (
              <Link to="/models" className={SIDEBAR_ROW_CLASS}>
                <Sparkles aria-hidden className="mx-0.5 size-4 text-muted" />
                {t("models.title")}
              </Link>
            )}
          </div>
        )}
        {canChat && isOneself && <SidebarAgents />}
        {isOneself && <HistoryList />}
      </nav>
      {isOneself && <SurveyWhenDue />}
      <div className="border-t p-2">
        <UserButton />
      </div>
    </div>
  );
}

function NewChatLink(): ReactNode {
  const { t } = useTranslation();
  const target = useNewChatTarget();
  return (
    <Link {...target} className={clsx(buttonClass(), "min-w-0 flex-1 px-2!")}>
      <SquarePen aria-hidden className="size-4 text-muted" />
      {t("shell.newChat")}
    </Link>
  );
}
