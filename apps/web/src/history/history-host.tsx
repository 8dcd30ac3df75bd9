import type { ConversationSummary } from "@parloir/api-client";
import { lazyRouteComponent } from "@tanstack/react-router";
import { createContext, type ReactNode, Suspense, use, useState } from "react";
import { useShortcuts } from "../shortcuts/use-shortcuts.ts";
import { TypeAhead } from "./type-ahead.tsx";

const ShortcutsDialog = lazyRouteComponent(() => import("../shortcuts/shortcuts-dialog.tsx"), "ShortcutsDialog");
const SearchDialog = lazyRouteComponent(() => import("./search-dialog.tsx"), "SearchDialog");
const ABOUT_ONE = {
  rename: lazyRouteComponent(() => import("./rename-conversation.tsx"), "RenameConversation"),
  share: lazyRouteComponent(() => import("./share-conversation.tsx"), "ShareConversation"),
  delete: lazyRouteComponent(() => import("./delete-conversation.tsx"), "DeleteConversation"),
};

type Opened =
  | { dialog: "search" | "shortcuts"; conversation?: undefined }
  | { dialog: keyof typeof ABOUT_ONE; conversation: ConversationSummary };

export interface ConversationDialogProps {
  conversation: ConversationSummary;
  onClose(): void;
}

const Open = createContext<(opened: Opened) => void>(() => {});

/** Holds the dialogs that the sidebar, the chat's header and the keyboard open. */
export function HistoryHost({ children }: { children: ReactNode }): ReactNode {
  const [opened, open] = useState<Opened>();
  const close = (): void => open(undefined);
  useShortcuts((dialog) => open({ dialog }));

  function dialog(): ReactNode {
    if (!opened) return null;
    if (!opened.conversation) {
      return opened.dialog === "search" ? <Search onClose={close} /> : <ShortcutsDialog onClose={close} />;
    }
    const AboutOne = ABOUT_ONE[opened.dialog];
    return <AboutOne conversation={opened.conversation} onClose={close} />;
  }

  return (
    <Open value={open}>
      {children}
      <Suspense>{dialog()}</Suspense>
    </Open>
  );
}

function Search({ onClose }: { onClose(): void }): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <>
      <TypeAhead setText={setTyped} />
      <Suspense>
        <SearchDialog typed={typed} onType={setTyped} onClose={onClose} />
      </Suspense>
    </>
  );
}

export function useOpenHistoryDialog(): (opened: Opened) => void {
  return use(Open);
}
