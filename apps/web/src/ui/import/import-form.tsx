"use client";

import { withoutMedia } from "@itsumoji/core/deck";
import type { ListLength } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { failureOf } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button } from "../button";
import { Choice } from "../fields";
import { Notice, useErrorText } from "../states";
import { Columns } from "./columns";
import { EncodingChoice } from "./encoding-choice";
import { Outcome } from "./outcome";
import { ReadingChoices } from "./reading-choices";
import { SourcePicker } from "./source-picker";
import { type Preview, type Source, type Upload, useImportText } from "./text";

interface ImportFormProps {
  language: LanguageId;
  length: ListLength;
  limits: { bytes: number; rows: number };
  preview(upload: Upload): Promise<Preview>;
  /** Once it resolves, the form is empty again. */
  apply(upload: Upload): Promise<unknown>;
  /** A file that was chosen on another page. */
  initial?: Source | undefined;
  /** Takes the file to a list in the language that it is in. */
  onLanguage(language: LanguageId, source: Source): void;
  /** Words for the caller's own refusals. */
  reasons?(error: unknown): Record<string, string>;
  /** Offers to import words as guesses only. */
  withRoles?: boolean;
  downloadRefusals?(upload: Upload): Promise<unknown>;
  /** Shown above the preview. */
  children?: ReactNode;
}

function toBase64(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(reader.error ? undefined : String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.readAsDataURL(file);
  });
}

/** A file or a paste, its columns, and a preview of what importing it would do. */
export function ImportForm(props: ImportFormProps) {
  const { language, length, limits, downloadRefusals } = props;
  const text = useImportText();
  const errorText = useErrorText();
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState<string>();
  const [source, setSource] = useState(props.initial);
  const [shown, setShown] = useState<Preview>();
  const reading = useMutation({ mutationFn: props.preview, gcTime: 0 });
  const applying = useSingleMutation({ mutationFn: props.apply, gcTime: 0 });
  const downloading = useMutation({ mutationFn: downloadRefusals, gcTime: 0 });

  function read(name: string, upload: Upload) {
    applying.reset();
    setSource({ name, upload });
    // Only the latest call's callback runs, so a slow preview cannot overtake a newer one.
    reading.mutate(upload, { onSuccess: setShown });
  }

  const readAgain = useEffectEvent((_shape: string) => source && read(source.name, source.upload));
  useEffect(() => void readAgain(`${language} ${length}`), [language, length]);

  async function pick(picked: File) {
    const sent = await withoutMedia(picked).catch(() => picked);
    const isTooLarge = sent.size > limits.bytes;
    const file = isTooLarge ? undefined : await toBase64(sent);
    clear();
    setProblem(
      file !== undefined
        ? undefined
        : text.problems(limits.bytes)[isTooLarge ? "file-too-large" : "file-unreadable"],
    );
    if (file !== undefined) read(picked.name, { file });
  }

  function clear() {
    for (const call of [reading, applying, downloading]) call.reset();
    setSource(undefined);
    setShown(undefined);
  }

  const error = reading.error ?? applying.error ?? downloading.error;
  const { value } = (failureOf(error).detail ?? {}) as { value?: unknown };
  const message = error
    ? errorText(error, { ...text.problems(value), ...props.reasons?.(error) })
    : problem;
  const notice = message && <Notice tone="error">{message}</Notice>;
  const encodingChoice = source && (
    <EncodingChoice
      chosen={source.upload.encoding}
      used={shown?.encoding ?? null}
      // The columns are found again, since the last ones were those of garbled text.
      onChange={(encoding) => read(source.name, { ...source.upload, encoding, layout: undefined })}
    />
  );

  if (!source || !shown) {
    const isGarbled = failureOf(error).reason === "bad-encoding" || source?.upload.encoding;
    return (
      <div className="flex min-w-0 flex-col gap-3">
        {notice}
        {isGarbled && encodingChoice}
        {reading.isPending && <Notice>{text.reading}</Notice>}
        <SourcePicker
          language={language}
          limits={limits}
          pasted={pasted}
          onPaste={setPasted}
          onPick={pick}
        />
      </div>
    );
  }

  const { name, upload } = source;
  const { otherLanguage } = shown;
  function switchLanguage(to: LanguageId) {
    // Columns that were chosen for one language are wrong for the other.
    const fresh = { name, upload: { ...upload, layout: undefined } };
    if (upload.layout) read(name, fresh.upload);
    props.onLanguage(to, fresh);
  }
  const apply = () =>
    applying.mutate(upload, {
      onSuccess() {
        clear();
        setPasted("");
      },
    });
  return (
    <div className="flex min-w-0 flex-col gap-5" aria-busy={reading.isPending}>
      <div className="flex items-center justify-between gap-2">
        <p role="status" className="min-w-0 font-medium [overflow-wrap:anywhere]">
          {name}
        </p>
        <Button small className="shrink-0" onClick={clear}>
          {text.another}
        </Button>
      </div>
      {reading.isError && notice}
      {otherLanguage && otherLanguage !== language && (
        <Notice>
          <p>{text.otherLanguage[otherLanguage]}</p>
          <Button small className="my-1" onClick={() => switchLanguage(otherLanguage)}>
            {text.switchTo[otherLanguage]}
          </Button>
        </Notice>
      )}
      {shown.encoding && encodingChoice}
      <Columns
        language={language}
        preview={shown}
        chosen={upload.layout}
        onChange={(layout) => read(name, { ...upload, layout })}
      />
      <ReadingChoices
        asked={shown.asked}
        chosen={upload.readings ?? {}}
        onChange={(readings) => read(name, { ...upload, readings })}
      />
      {props.withRoles && !shown.layout.columns.includes("role") && (
        <div className="sm:max-w-sm">
          <Choice
            label={text.role}
            value={upload.role ?? "answer"}
            onChange={(role) => read(name, { ...upload, role })}
            options={{ answer: text.answers, guess: text.guesses }}
          />
        </div>
      )}
      {props.children}
      <Outcome language={language} length={length} preview={shown}>
        {downloadRefusals && (
          <Button
            small
            className="self-start"
            disabled={downloading.isPending}
            onClick={() => downloading.mutate(upload)}
          >
            {text.download}
          </Button>
        )}
      </Outcome>
      <div className="flex items-center justify-between gap-3 rounded-xl border border-edge bg-card p-2 pl-3 text-sm">
        {(!reading.isError && notice) || (
          <p role="status">
            {shown.changes === 0 && !reading.isPending
              ? text.nothing
              : text.summary(shown.merged.count, shown.refused.count)}
          </p>
        )}
        {(shown.changes > 0 || reading.isPending) && (
          <Button
            variant="primary"
            className="shrink-0"
            disabled={!reading.isSuccess || applying.isPending}
            onClick={apply}
          >
            {reading.isPending
              ? text.reading
              : applying.isPending
                ? text.applying
                : text.apply(shown.changes)}
          </Button>
        )}
      </div>
    </div>
  );
}
