import type { ConversationSummary } from "@parloir/api-client";
import { Button, Dialog, ErrorState, useFormat } from "@parloir/ui";
import { SearchInput, SkeletonLines } from "@parloir/ui/internal";
import { Link } from "@tanstack/react-router";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useHistory } from "./use-history.ts";

const PAUSE_MS = 200;

interface SearchDialogProps {
  typed: string;
  onType(text: string): void;
  onClose(): void;
}

export function SearchDialog({ typed, onType, onClose }: SearchDialogProps): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState("");
  const found = useHistory(search || undefined);
  // Enter may come before the results of what was typed.
  const [wantsFirst, setWantsFirst] = useState(false);
  const frame = useRef<HTMLElement>(null);
  const isSettled = typed.trim() === search && found.isSuccess && !found.isPlaceholderData;

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  useEffect(() => {
    if (!wantsFirst || !isSettled) return;
    setWantsFirst(false);
    frame.current?.querySelector("a")?.click();
  }, [wantsFirst, isSettled]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const stops = [...(frame.current?.querySelectorAll<HTMLElement>("input, a") ?? [])];
    const at = stops.indexOf(event.target as HTMLElement);
    if (at < 0) return;
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) setWantsFirst(true);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title={t("history.search.title")} onClose={onClose}>
      <search ref={frame} onKeyDown={onKeyDown}>
        <SearchInput
          label={t("history.search.label")}
          value={typed}
          onChange={(text) => {
            onType(text);
            setWantsFirst(false);
          }}
          maxLength={200}
          // Otherwise the dialog selects what was typed ahead, and the next key replaces it.
          data-autofocus
          className="w-full"
        />
        {/* A fixed height, or the field would move as one types. */}
        <div className="-mx-2 mt-3 h-[min(24rem,55dvh)] overflow-y-auto">
          {found.isPending && <SkeletonLines className="p-2" />}
          {found.isError && <ErrorState error={found.error} onRetry={found.refetch} />}
          <p
            role="status"
            className={found.data?.length === 0 ? "wrap-anywhere px-2 py-10 text-center text-muted" : "sr-only"}
          >
            {isSettled && found.data.length === 0 && t(search ? "history.search.none" : "history.empty", { search })}
            {isSettled && found.data.length > 0 && search && t("history.search.shown", { total: found.data.length })}
          </p>
          <ul>
            {found.data?.map((row) => (
              <Result key={row.id} conversation={row} onOpen={onClose} />
            ))}
          </ul>
          {found.hasNextPage && (
            <Button
              variant="ghost"
              size="s"
              pending={found.isFetchingNextPage}
              onClick={() => found.fetchNextPage()}
              className="mt-1 w-full"
            >
              {t("history.more")}
            </Button>
          )}
        </div>
      </search>
    </Dialog>
  );
}

function Result({ conversation, onOpen }: { conversation: ConversationSummary; onOpen(): void }): ReactNode {
  const format = useFormat();
  const { id, title, excerpt, sender, updated_at } = conversation;
  return (
    <li>
      <Link
        to="/chat/$conversation"
        params={{ conversation: id }}
        onClick={onOpen}
        className="block rounded-lg p-2 -outline-offset-2 hover:bg-fill focus-visible:bg-fill"
      >
        <span className="flex items-baseline justify-between gap-3">
          <span className="truncate font-medium">{title}</span>{" "}
          <span className="shrink-0 text-muted text-xs">{format.date(updated_at)}</span>
        </span>{" "}
        <span className="wrap-anywhere line-clamp-2 text-[0.8125rem] text-muted">
          {excerpt && excerpt !== title ? excerpt : sender.name}
        </span>
      </Link>
    </li>
  );
}
