import type { Source } from "@parloir/api-client";
import { Button, Checkbox, ErrorAlert, IconButton, Sheet, useApi } from "@parloir/ui";
import { buttonClass, SkeletonLines } from "@parloir/ui/internal";
import { Link } from "@tanstack/react-router";
import { ExternalLink, Plus, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { asPage } from "../app/paging.ts";
import { SourceBadge } from "../sources/source-badge.tsx";
import { SourceContents } from "../sources/source-contents.tsx";
import { SourceDialog } from "../sources/source-dialog.tsx";
import { whileIndexing } from "../sources/use-source.ts";

export interface SourcePickerProps {
  /** Ids that the member cannot see are left as they are. */
  value: string[];
  onChange(value: string[]): void;
}

export function SourcePicker({ value, onChange }: SourcePickerProps): ReactNode {
  const { t } = useTranslation();
  const [isCreating, setCreating] = useState(false);
  const [filling, setFilling] = useState<Source>();
  const { data, isPending, error, refetch } = useApi().agentic.useQuery(
    "get",
    "/v1/agentic/data_sources",
    { params: { query: { paginated: false } } },
    {
      refetchInterval: ({ state }) => whileIndexing(state.data && asPage(state.data).results),
    },
  );
  const sources = asPage(data ?? []).results;

  function choose({ uuid }: Source, isChosen: boolean): void {
    onChange(isChosen ? [...value, uuid] : value.filter((id) => id !== uuid));
  }

  function fillNew(source: Source): void {
    choose(source, true);
    setFilling(source);
  }

  return (
    <div className="flex flex-col gap-3">
      {isPending && <SkeletonLines count={2} />}
      <ErrorAlert error={error} onRetry={refetch} />
      <ul className="relative max-h-80 divide-y overflow-y-auto rounded-xl border empty:hidden">
        {sources.map((source) => (
          <li key={source.uuid} className="flex items-center gap-2 py-2.5 pr-2.5 pl-3.5">
            <div className="min-w-0 flex-1">
              <Checkbox
                label={source.name}
                hint={t("sources.documentCount", { count: source.documents.total })}
                checked={value.includes(source.uuid)}
                onChange={({ target }) => choose(source, target.checked)}
              />
            </div>
            {source.status.type !== "created" && <SourceBadge source={source} />}
            {!source.is_read_only && !source.sync && (
              <IconButton
                icon={Upload}
                size="s"
                label={t("agentForm.addDocuments", { name: source.name })}
                onClick={() => setFilling(source)}
              />
            )}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} onClick={() => setCreating(true)}>
          {t("sources.new")}
        </Button>
        <Link to="/sources/new" target="_blank" className={buttonClass()}>
          <ExternalLink aria-hidden className="size-4" />
          {t("agentForm.syncOther")}
        </Link>
      </div>
      {isCreating && <SourceDialog onSaved={fillNew} onClose={() => setCreating(false)} />}
      {filling && (
        <Sheet title={filling.name} onClose={() => setFilling(undefined)}>
          <div className="flex-1 overflow-y-auto p-5">
            <SourceContents sourceId={filling.uuid} />
          </div>
          <div className="flex justify-end border-t px-5 py-4">
            <Button variant="primary" onClick={() => setFilling(undefined)}>
              {t("agentForm.done")}
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
