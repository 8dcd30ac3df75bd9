import type { Agent, Citation } from "@parloir/api-client";
import { MessageSquareOff } from "lucide-react";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState, ErrorState, LoadingState } from "../primitives/states.tsx";
import { AnswerAnnouncer } from "./answer-announcer.tsx";
import { DropTarget } from "./attachments/drop-target.tsx";
import { ChatActionsContext } from "./chat-actions.ts";
import { ChatHeader } from "./chat-header.tsx";
import { ChatNotice, isClosed } from "./chat-notice.tsx";
import { Composer, type ComposerHandle } from "./composer/composer.tsx";
import { useDraftKey } from "./composer/use-draft.ts";
import { useUnsentQuestions } from "./composer/use-unsent-questions.ts";
import { bannerCodeOf } from "./documents-banner.tsx";
import { MessageList } from "./messages/message-list.tsx";
import { BuilderNotice } from "./rating/builder-notice.tsx";
import { RatingScope } from "./rating/rating-scope.tsx";
import { ScrollArea } from "./scroll-area.tsx";
import { SourcePanel } from "./sources/source-panel.tsx";
import { type ConversationState, type UseConversationOptions, useConversation } from "./use-conversation.ts";
import { useMessageActions } from "./use-message-actions.ts";
import { useStickToBottom } from "./use-stick-to-bottom.ts";
import { Welcome } from "./welcome.tsx";

const COLUMN = "mx-auto w-full max-w-3xl px-4 sm:px-6";

interface ChatProps extends UseConversationOptions {
  readOnly?: boolean;
  headerActions?: ReactNode;
  onShowFailedDocuments?(agent: Agent): void;
  onOpenCitation?(citation: Citation): void;
}

export function Chat({
  readOnly,
  headerActions,
  onShowFailedDocuments,
  onOpenCitation,
  ...options
}: ChatProps): ReactNode {
  const { t } = useTranslation();
  const chat = useConversation(options);
  const { step, canSend } = chat;
  const [citation, setCitation] = useState<Citation>();
  const composer = useRef<ComposerHandle>(null);
  const draftKey = useDraftKey(options, chat.id);
  useUnsentQuestions(chat, draftKey, composer);
  const scroll = useStickToBottom();
  const isBusy = step === "sending" || step === "answering";
  const isUnrated = readOnly || options.isTest;
  const { actions, ask, editLast } = useMessageActions(chat, composer, scroll.toEnd);
  const openCitation = useCallback(
    (cited: Citation) => (onOpenCitation && !cited.document.is_attachment ? onOpenCitation(cited) : setCitation(cited)),
    [onOpenCitation],
  );

  return (
    <>
      <DropTarget
        onFiles={readOnly || isClosed(chat) ? undefined : (files) => composer.current?.attach(files)}
        className="relative flex min-w-0 flex-1 flex-col"
      >
        {!options.isTest && !options.isAside && (
          <ChatHeader
            agent={chat.agent}
            name={chat.agentName}
            actions={headerActions}
            onShowFailedDocuments={onShowFailedDocuments}
          />
        )}
        <ScrollArea scroll={scroll} className={COLUMN}>
          {chat.messages.length > 0 ? (
            <ChatActionsContext value={readOnly ? undefined : actions}>
              <RatingScope agent={chat.agent} isOff={isUnrated}>
                <MessageList chat={chat} onOpenCitation={openCitation} />
              </RatingScope>
            </ChatActionsContext>
          ) : (
            <Placeholder chat={chat} onAsk={readOnly ? undefined : ask} />
          )}
        </ScrollArea>
        {/* The same gutters as the scroll area, so that the two columns line up. */}
        <div className="shrink-0 overflow-hidden sm:[scrollbar-gutter:stable_both-edges]">
          <div className={`${COLUMN} space-y-2 pt-1 pb-3`}>
            <ChatNotice chat={chat} />
            {chat.messages.length === 0 && !isUnrated && <BuilderNotice agent={chat.agent} />}
            {readOnly ? (
              <p className="py-2 text-center text-muted">{t("chat.readOnly")}</p>
            ) : (
              <Composer
                ref={composer}
                draftKey={draftKey}
                waitsForFocus={options.isTest}
                canSend={canSend}
                isLoading={step === "loading"}
                isClosed={isClosed(chat)}
                awaitsApproval={chat.awaitingApproval !== undefined}
                onSend={ask}
                onStop={isBusy ? chat.stop : undefined}
                onEditLast={editLast}
              />
            )}
          </div>
        </div>
        <AnswerAnnouncer
          bannerCode={bannerCodeOf(chat.agent)}
          isBusy={isBusy}
          answer={chat.messages.findLast((message) => !message.delivery)}
        />
      </DropTarget>
      {citation && (
        <SourcePanel agentId={chat.agent?.uuid} citation={citation} onClose={() => setCitation(undefined)} />
      )}
    </>
  );
}

/** What stands in for the messages while there are none. */
function Placeholder({ chat, onAsk }: { chat: ConversationState; onAsk?(text: string): void }): ReactNode {
  const { t } = useTranslation();
  if (chat.step === "loading") return <LoadingState />;
  if (chat.step === "failed") return <ErrorState titleAs="h1" error={chat.error} onRetry={chat.refresh} />;
  if (chat.step !== "notFound") return <Welcome chat={chat} onAsk={chat.canSend ? onAsk : undefined} />;
  return (
    <EmptyState
      icon={MessageSquareOff}
      titleAs="h1"
      title={t("chat.notFound.title")}
      description={t("chat.notFound.description")}
    />
  );
}
