import { useApi } from "@parloir/ui";
import { useEffect } from "react";

const FRESH_MS = 30_000;
const COUNTS_ONLY = { params: { query: { limit: 0 } } };

export function useUnreadCount(): number {
  const { data, isStale, errorUpdatedAt, refetch } = useApi().identity.useQuery(
    "get",
    "/identity/notifications",
    COUNTS_ONLY,
    {
      staleTime: FRESH_MS,
    },
  );
  // Read again at the member's next move. Polling would keep an idle session from ever timing out.
  useEffect(() => {
    if (!isStale) return;
    const moved = new AbortController();
    function read(): void {
      if (Date.now() < errorUpdatedAt + FRESH_MS) return;
      moved.abort();
      void refetch({ cancelRefetch: false });
    }
    for (const type of ["pointermove", "pointerdown", "keydown"])
      addEventListener(type, read, { signal: moved.signal });
    return () => moved.abort();
  }, [isStale, errorUpdatedAt, refetch]);

  return data?.unread ?? 0;
}
