"use client";

import { defineText, grouped, plural } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { Notice } from "../../ui/states";
import type { StudioList } from "./types";

type Update = NonNullable<StudioList["update"]>;

const useText = defineText({
  en: {
    changes: ({ added, removed, changed }: Update) =>
      `A release of Itsumoji updated this list: ${plural(added, "word")} added, ${grouped(removed)} removed and ${grouped(changed)} edited.`,
    guesses: (more: number) =>
      `It allows ${plural(Math.abs(more), `${more > 0 ? "more" : "fewer"} guess`, `${more > 0 ? "more" : "fewer"} guesses`)}.`,
    kept: (count: number) => `Your own changes to ${plural(count, "word")} were kept.`,
    held: (words: readonly string[]) =>
      `The release drops ${words.join(", ")} from the answers. A pinned word stays an answer here, so that it keeps its date.`,
    see: "See the history",
  },
  ja: {
    changes: ({ added, removed, changed }) =>
      `新しいリリースでこのリストが更新されました（追加${grouped(added)}語・削除${grouped(removed)}語・編集${grouped(changed)}語）。`,
    guesses: (more) =>
      `入力できる単語が${grouped(Math.abs(more))}語${more > 0 ? "増え" : "減り"}ました。`,
    kept: (count) => `このサイトで変更した${grouped(count)}語は、そのまま残しています。`,
    held: (words) =>
      `${words.map((word) => `「${word}」`).join("")}は標準の出題語から外れましたが、日付に指定されているため残しています。`,
    see: "履歴を見る",
  },
});

/** What a release changed, in sentences. */
export function useReleaseText(): (update: Update) => string {
  const text = useText();
  return (update) =>
    [
      text.changes(update),
      update.guesses !== 0 && text.guesses(update.guesses),
      update.kept > 0 && text.kept(update.kept),
      update.held.length > 0 && text.held(update.held),
    ]
      .filter(Boolean)
      .join(" ");
}

export function ReleaseNotice({ list, withLink }: { list: StudioList; withLink: boolean }) {
  const { see } = useText();
  const describe = useReleaseText();
  if (!list.update) return null;
  return (
    <Notice>
      <span className="flex flex-wrap items-center justify-between gap-2">
        <span className="min-w-0 flex-1 basis-60">{describe(list.update)}</span>
        {withLink && (
          <ButtonLink small href={`/admin/lists/${list.id}/publish`}>
            {see}
          </ButtonLink>
        )}
      </span>
    </Notice>
  );
}
