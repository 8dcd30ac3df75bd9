import { useEffect } from "react";

/** Takes what is typed until a dialog has the focus. It would otherwise go to the message field, where Enter sends it. */
export function TypeAhead({ setText }: { setText(change: (text: string) => string): void }): null {
  useEffect(() => {
    function take(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, target } = event;
      if (ctrlKey || metaKey || (target instanceof Element && target.closest("[role=dialog]"))) return;
      if (key.length === 1) setText((text) => text + key);
      else if (key === "Backspace") setText((text) => text.slice(0, -1));
      else if (key !== "Enter") return;
      event.preventDefault();
      event.stopPropagation();
    }
    document.addEventListener("keydown", take, true);
    return () => document.removeEventListener("keydown", take, true);
  }, [setText]);
  return null;
}
