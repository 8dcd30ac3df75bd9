import type { Attachment } from "@parloir/api-client";
import { clsx } from "clsx";
import { ArrowUp, Square } from "lucide-react";
import {
  type ClipboardEvent,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type Ref,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
} from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../../primitives/button.tsx";
import { AttachButton } from "../attachments/attach-button.tsx";
import { StagedList } from "../attachments/staged-list.tsx";
import { useStagedFiles } from "../attachments/use-staged-files.ts";
import { FIELD_FRAME, GrowingField } from "./growing-field.tsx";
import { isPlainKey, isTooLong, MAX_QUESTION_LENGTH } from "./question-text.ts";
import { useDraft } from "./use-draft.ts";
import { useEarlyEnter } from "./use-early-enter.ts";

export interface ComposerHandle {
  focus(): void;
  /** Adds to what is being written. */
  insert(text: string, attachments?: Attachment[]): void;
  attach(files: File[]): void;
}

interface ComposerProps {
  ref: Ref<ComposerHandle>;
  /** Where the draft is kept. */
  draftKey: string;
  /** It does not take the focus when it appears. */
  waitsForFocus?: boolean;
  canSend: boolean;
  /** The conversation is being opened, and Enter waits for it. */
  isLoading?: boolean;
  /** Nothing can be asked here any more. */
  isClosed: boolean;
  /** The answer waits for the member's word on a tool call. */
  awaitsApproval?: boolean;
  /** Returns whether the text was taken. */
  onSend(text: string, attachments: Attachment[]): boolean;
  /** Given while there is an answer to stop. */
  onStop?(): void;
  onEditLast(): void;
}

/** Holds the draft itself, so that a keystroke renders nothing else. */
export const Composer = memo(function Composer(props: ComposerProps): ReactNode {
  const { ref, draftKey, waitsForFocus, canSend, isLoading, isClosed, awaitsApproval, onSend, onStop, onEditLast } =
    props;
  const { t } = useTranslation();
  const [draft, setDraft] = useDraft(draftKey);
  const staged = useStagedFiles(draftKey);
  const field = useRef<HTMLTextAreaElement>(null);
  const hintId = useId();
  const isOverLimit = isTooLong(draft);
  const isUploading = staged.ready.length < staged.files.length;

  // On a phone, the focus would raise the keyboard over what there is to read.
  const isTouchScreen = (): boolean => globalThis.matchMedia?.("(pointer: coarse)").matches;

  function focus(): void {
    if (!isTouchScreen()) field.current?.focus({ preventScroll: true });
  }

  function insert(text: string, attachments: Attachment[] = []): void {
    setDraft((current) => (current ? `${text}\n\n${current}` : text));
    staged.restore(attachments);
    field.current?.focus();
  }

  function attach(files: File[]): void {
    staged.add(files);
    focus();
  }

  function submit(): void {
    if (isOverLimit || isUploading || !onSend(draft.trim(), staged.ready)) return;
    setDraft("");
    staged.clear();
  }

  const submitWhenLoaded = useEarlyEnter({ isLoading, canSend, draft, files: staged.files }, submit);

  function onKeyDown(event: KeyboardEvent): void {
    if (isPlainKey(event, "Enter")) submitWhenLoaded();
    else if (isPlainKey(event, "Escape") && onStop) onStop();
    else if (isPlainKey(event, "ArrowUp") && !draft && canSend) onEditLast();
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Office programs copy a picture of the text along with the text.
    if (!files?.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    attach([...files]);
  }

  function hint(): string {
    if (isOverLimit) return t("chat.composer.tooLong", { max: MAX_QUESTION_LENGTH });
    if (isUploading) return t("chat.composer.uploading");
    if (awaitsApproval) return t("chat.composer.decideFirst");
    return t(staged.files.length > 0 && !draft.trim() ? "chat.composer.needsQuestion" : "chat.composer.hint");
  }

  useImperativeHandle(ref, () => ({ focus, insert, attach }));
  useEffect(waitsForFocus ? () => {} : focus, []);

  if (isClosed && !draft) return null;
  const placeholder = staged.files.length > 0 ? "chat.composer.aboutFiles" : "chat.composer.placeholder";
  return (
    <div>
      <div className={FIELD_FRAME}>
        <StagedList
          staged={staged}
          onRemove={(file) => {
            staged.remove(file);
            focus();
          }}
        />
        <div className="flex items-end gap-1.5 px-1.5">
          <AttachButton disabled={isClosed} onPick={attach} />
          <GrowingField
            ref={field}
            value={draft}
            data-autofocus={waitsForFocus || isTouchScreen() ? undefined : ""}
            aria-label={t("chat.composer.label")}
            aria-describedby={hintId}
            aria-invalid={isOverLimit}
            placeholder={t(placeholder)}
            onChange={(event) => setDraft(event.target.value)}
            onKeyDown={onKeyDown}
            onPaste={onPaste}
          />
          <IconButton
            variant={onStop ? "secondary" : "primary"}
            icon={onStop ? Square : ArrowUp}
            label={t(onStop ? "chat.composer.stop" : "chat.composer.send")}
            disabled={!onStop && (!canSend || isOverLimit || isUploading || !draft.trim())}
            onClick={(event) => {
              // The second click of a double click on Send would land on Stop.
              if (!onStop) submit();
              else if (event.detail < 2) onStop();
              focus();
            }}
            className={clsx("mb-1.5 rounded-xl!", onStop && "[&_svg]:size-3 [&_svg]:fill-current")}
          />
        </div>
      </div>
      <p
        id={hintId}
        aria-live="polite"
        className={clsx("mt-2 text-center text-xs", isOverLimit ? "text-danger" : "text-muted")}
      >
        {hint()}
      </p>
    </div>
  );
});
