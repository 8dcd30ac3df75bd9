import { useEffect, useState } from "react";
import type { StagedFile } from "../attachments/use-staged-files.ts";

interface Writing {
  isLoading?: boolean;
  canSend: boolean;
  draft: string;
  files: StagedFile[];
}

/**
 * Gives what Enter does. While the conversation loads, it is remembered until the draft or its files change. Another
 * conversation has another composer, so it never carries over.
 */
export function useEarlyEnter({ isLoading, canSend, draft, files }: Writing, submit: () => void): () => void {
  const [entered, setEntered] = useState<Pick<Writing, "draft" | "files"> & { isDue?: boolean }>();

  useEffect(() => {
    if (!entered) return;
    const isUnchanged = entered.draft === draft && entered.files === files;
    if (isUnchanged && isLoading) return;
    // One render more, in which an earlier visit's unsent question may come back into the draft.
    if (isUnchanged && canSend && !entered.isDue) return setEntered({ ...entered, isDue: true });
    setEntered(undefined);
    if (isUnchanged && canSend) submit();
  });

  return isLoading ? () => setEntered({ draft, files }) : submit;
}
