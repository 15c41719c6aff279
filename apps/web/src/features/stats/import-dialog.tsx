import { BASELINE_KEYS, BASELINE_LIMITS, readBaseline } from "@itsumoji/core/stats";
import { useQuery } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useState } from "react";
import { deviceTimeZone, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, TextAreaField } from "../../ui/fields";
import { Distribution, RecordFigures } from "../../ui/figures";
import { Notice, useErrorText } from "../../ui/states";
import { useBaselineText } from "./baseline-text";

/** No character takes more than four bytes, so a larger file is too long unread. */
const MOST_BYTES = 4 * BASELINE_LIMITS.characters;

interface ImportDialogProps {
  list: string;
  replacing: boolean;
  onDone(): Promise<void>;
  onClose(): void;
}

export function ImportDialog({ list, replacing, onDone, onClose }: ImportDialogProps) {
  const text = useBaselineText();
  const errorText = useErrorText();
  const [source, setSource] = useState({ text: "", problem: "" });
  const [includesToday, setIncludesToday] = useState(true);
  const save = useSingleMutation(trpc.stats.importBaseline.mutationOptions({ onSuccess: onDone }));
  const month = useQuery(trpc.stats.month.queryOptions({ list })).data;
  const today = month?.games.find(({ day }) => day === month.today)?.status;
  const reading = source.text.trim() ? readBaseline(source.text) : undefined;
  const baseline = reading?.baseline;
  const problem =
    source.problem ||
    (reading?.refusal && text.refusal(reading.refusal)) ||
    (save.error && errorText(save.error));

  async function open(file: File) {
    const fail = (why: string) => setSource({ text: "", problem: why });
    if (file.size > MOST_BYTES) {
      return fail(text.refusal({ reason: "too-long", limit: BASELINE_LIMITS.characters }));
    }
    const content = await Promise.all([import("@itsumoji/core/decode"), file.arrayBuffer()]).then(
      ([{ decodeText }, bytes]) => decodeText(new Uint8Array(bytes)).text,
      () => undefined,
    );
    if (content === undefined) return fail(text.unreadable);
    if (!content.trim()) return fail(text.refusal({ reason: "not-json" }));
    setSource({ text: content, problem: "" });
  }

  return (
    <Dialog title={text.open} onClose={onClose}>
      {/* Folded once there is a record, so that the preview fits a phone. */}
      <details open={!baseline} className="text-sm">
        <summary className="font-medium">{text.how}</summary>
        <ol className="mt-2 flex list-decimal flex-col gap-1 pl-5 text-soft">
          {text.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p className="mt-1 flex flex-wrap gap-1 pl-5">
          {BASELINE_KEYS.map((key) => (
            <code key={key} className="badge">
              {key}
            </code>
          ))}
        </p>
      </details>
      <TextAreaField
        label={text.paste}
        className="input font-mono leading-tight"
        rows={3}
        spellCheck={false}
        autoCapitalize="none"
        value={source.text}
        onChange={(to) => setSource({ text: to, problem: "" })}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div aria-live="polite" className="empty:-mt-4">
        {baseline && (
          <section aria-label={text.preview} className="card flex flex-col gap-3">
            <RecordFigures {...baseline} />
            <Distribution distribution={baseline.distribution} />
            {replacing && <p className="text-soft text-xs">{text.replaces}</p>}
          </section>
        )}
      </div>
      {baseline && baseline.currentStreak > 0 && (
        <div className="flex flex-col gap-1">
          <Choice
            label={text.today}
            value={includesToday ? "yes" : "no"}
            options={text.answers}
            onChange={(answer) => setIncludesToday(answer === "yes")}
          />
          <p className="text-soft text-xs">
            {today === "lost"
              ? text.lostToday
              : today === "won" && !includesToday
                ? text.wonToday(baseline.currentStreak + 1)
                : text.afterWin(baseline.currentStreak + 1, !includesToday)}
          </p>
        </div>
      )}
      <div className="flex flex-wrap justify-between gap-2">
        <label className="button relative cursor-pointer outline-accent outline-offset-2 has-focus-visible:outline-2">
          <FileUp aria-hidden />
          {text.file}
          <input
            type="file"
            className="sr-only"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void open(file);
              // So that the same file can be chosen again once it is put right.
              target.value = "";
            }}
          />
        </label>
        <Button
          variant="primary"
          disabled={!baseline || save.isPending}
          onClick={() =>
            save.mutate({ list, text: source.text, includesToday, timeZone: deviceTimeZone() })
          }
        >
          {text.save}
        </Button>
      </div>
    </Dialog>
  );
}
