import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SafeHtml } from "../markdown/safe-html.tsx";
import { AgentAvatar } from "../primitives/agent-avatar.tsx";
import type { ConversationState } from "./use-conversation.ts";

export function Welcome({ chat, onAsk }: { chat: ConversationState; onAsk?(text: string): void }): ReactNode {
  const { t } = useTranslation();
  const { agent, agentName, intro } = chat;
  const starters = [...new Set(intro?.starter_questions)];
  const fallback = t(
    agent?.data_sources.length || agent?.builtin === "guide" ? "chat.welcome.cites" : "chat.welcome.plain",
  );
  return (
    <div className="m-auto flex w-full max-w-xl animate-fade-in flex-col items-center py-6 text-center">
      <AgentAvatar agent={agent ?? { name: agentName }} size="xl" />
      <h2 className="wrap-anywhere mt-5 text-balance font-semibold text-xl tracking-tight sm:text-2xl">
        {intro?.greeting || t("chat.welcome.greeting")}
      </h2>
      <div className="mt-2 max-w-full text-pretty text-[0.9375rem] text-muted leading-6 [&_:is(ul,ol)]:text-left">
        {intro?.intro ? (
          // Line breaks are kept as typed, unless markup lays the text out.
          <SafeHtml html={intro.intro} className="not-has-[p,br,li,div,table]:whitespace-pre-line" />
        ) : (
          <p className="wrap-anywhere">{agent?.description || fallback}</p>
        )}
      </div>
      {onAsk && starters.length > 0 && (
        <ul aria-label={t("chat.welcome.starters")} className="mt-8 grid w-full gap-2 sm:grid-cols-2">
          {starters.map((question) => (
            <li key={question} className="sm:odd:last:col-span-2">
              <button
                type="button"
                onClick={() => onAsk(question)}
                className="group flex size-full items-start justify-between gap-3 rounded-xl border bg-surface px-3.5 py-3 text-left shadow-control transition-colors hover:border-line-strong hover:bg-fill"
              >
                <span className="wrap-anywhere">{question}</span>
                <ArrowUpRight aria-hidden className="mt-0.5 size-4 text-muted group-hover:text-accent" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
