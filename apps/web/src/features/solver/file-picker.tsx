"use client";

import type { ENCODINGS } from "@itsumoji/core/decode";
import { LIST_FILE_LIMITS } from "@itsumoji/core/list-file";
import { X } from "lucide-react";
import { useId, useMemo, useState } from "react";
import { IconButton } from "../../ui/button";
import { lazyPart } from "../../ui/lazy";
import { Notice } from "../../ui/states";
import { readListFile } from "../../workers/solver";
import { type Role, setOwnFile, useOwnFile, wordLength } from "./own-files";
import { useProblemText } from "./problem-text";
import { useSolverText } from "./text";

const EncodingChoice = lazyPart(() =>
  import("../../ui/import/encoding-choice").then((it) => it.EncodingChoice),
);

interface Choice {
  readonly chosen: File;
  /** Absent to have it detected. */
  readonly encoding?: (typeof ENCODINGS)[number] | undefined;
}

/** Loads one of the player's own lists. A file that is refused leaves the one before it in place. */
export function FilePicker({ purpose }: { purpose: Role }) {
  const text = useSolverText();
  const problemText = useProblemText();
  const id = useId();
  const file = useOwnFile(purpose);
  const other = useOwnFile(purpose === "answers" ? "guesses" : "answers");
  const count = useMemo(() => file?.words.split("\n").length ?? 0, [file]);
  const [refusal, setRefusal] = useState<string>();
  const [last, setLast] = useState<Choice>();

  async function load({ chosen, encoding }: Choice): Promise<string | undefined> {
    if (chosen.size > LIST_FILE_LIMITS.bytes) return problemText({ problem: "too-large" });
    const read = await readListFile(chosen, encoding);
    if ("problem" in read) return problemText(read);
    const loaded = {
      name: chosen.name,
      at: Date.now(),
      words: read.words.join("\n"),
    };
    if (other && wordLength(other) !== wordLength(loaded))
      return text.otherLength(wordLength(other));
    setOwnFile(purpose, loaded);
    return undefined;
  }

  async function choose(choice: Choice) {
    setLast(choice);
    setRefusal(await load(choice).catch(() => text.unreadable));
  }

  return (
    <div className="flex flex-col gap-1">
      <span id={id} className="font-medium text-sm">
        {text.files[purpose]}
      </span>
      <div className="flex items-center gap-2">
        <label className="button small relative shrink-0 cursor-pointer outline-accent has-focus-visible:outline-2">
          {text.chooseFile}
          <input
            type="file"
            className="sr-only"
            aria-describedby={id}
            onChange={async ({ target }) => {
              const chosen = target.files?.[0];
              if (!chosen) return;
              await choose({ chosen });
              // So that the same file, once mended, can be chosen again.
              target.value = "";
            }}
          />
        </label>
        <span role="status" className="min-w-0 flex-1 text-sm [overflow-wrap:anywhere]">
          {file && text.loaded(file.name, count)}
        </span>
        {file && (
          <IconButton
            icon={X}
            label={text.removeFile(file.name)}
            onClick={() => {
              setOwnFile(purpose, undefined);
              setLast(undefined);
              setRefusal(undefined);
            }}
          />
        )}
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {last && (
        <EncodingChoice
          chosen={last.encoding}
          used={null}
          onChange={(encoding) => choose({ ...last, encoding })}
        />
      )}
    </div>
  );
}
