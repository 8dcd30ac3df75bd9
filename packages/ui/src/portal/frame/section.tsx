import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { ErrorAlert } from "../../primitives/alert.tsx";
import { SkeletonLines } from "../../primitives/skeleton.tsx";

export interface SectionProps {
  title: string;
  badge?: ReactNode;
  description?: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** One subject of a page. */
export function Section({ title, badge, description, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <div className="flex flex-wrap items-center gap-x-2.5">
            <h2 id={id} className="font-semibold text-base">
              {title}
            </h2>
            {badge}
          </div>
          {description && <p className="mt-0.5 text-pretty text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export interface RowsProps {
  /** What loads the rows, if anything. */
  query?: { isPending: boolean; error: unknown; refetch(): unknown };
  /** Shown in place of the rows. */
  empty?: string | false;
  children: ReactNode;
}

export function Rows({ query, empty, children }: RowsProps): ReactNode {
  if (query?.error) return <ErrorAlert error={query.error} onRetry={query.refetch} />;
  if (query?.isPending) return <SkeletonLines count={2} className="rounded-xl border p-4" />;
  if (empty) return <p className="rounded-xl border border-dashed px-4 py-3.5 text-muted">{empty}</p>;
  return <ul className="divide-y rounded-xl border">{children}</ul>;
}

export interface RowProps {
  icon: LucideIcon;
  name: string;
  badge?: ReactNode;
  detail?: string;
  className?: string;
  /** Its buttons. */
  children?: ReactNode;
}

export function Row({ icon: Icon, name, badge, detail, className, children }: RowProps): ReactNode {
  return (
    <li className={clsx("flex items-center gap-3 p-3 sm:px-4", className)}>
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-fill text-muted max-sm:hidden">
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="wrap-anywhere font-medium">{name}</span>
          {badge}
        </p>
        {detail && <p className="wrap-anywhere text-[0.8125rem] text-muted">{detail}</p>}
      </div>
      {children}
    </li>
  );
}
