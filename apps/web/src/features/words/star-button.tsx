"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Star } from "lucide-react";
import { api, queryClient, trpc } from "../../platform/api";
import { IconButton } from "../../ui/button";
import { useErrorText } from "../../ui/states";
import { useWordsText } from "./text";

export interface WordPlace {
  word: string;
  language: LanguageId;
  list: { id: string; version?: number };
}

export const refreshBook = () => queryClient.invalidateQueries(trpc.wordbook.pathFilter());

/** Puts a word in the word book, or takes its star off. `starred` saves asking the server. */
export function StarButton({ word, language, list, starred }: WordPlace & { starred?: boolean }) {
  const text = useWordsText();
  const errorText = useErrorText();
  const asked = useQuery(
    trpc.wordbook.isStarred.queryOptions({ word, language }, { enabled: starred === undefined }),
  );
  const change = useMutation({
    // One at a time, so that quick taps reach the server in their order.
    scope: { id: `star ${word}` },
    mutationFn: (on: boolean) =>
      on
        ? api.wordbook.star.mutate({ word, list: list.id, version: list.version })
        : api.wordbook.unstar.mutate({ word, language }),
    onSuccess: refreshBook,
  });
  const isOn = change.isPending ? change.variables : (starred ?? asked.data ?? false);
  return (
    <span className="relative flex">
      <IconButton
        icon={Star}
        label={text.star}
        aria-pressed={isOn}
        className="icon-button aria-pressed:text-accent aria-pressed:*:fill-current"
        onClick={() => change.mutate(!isOn)}
        onBlur={() => change.error && change.reset()}
      />
      {change.error && (
        <span
          role="alert"
          className="absolute top-0 right-full z-20 w-56 rounded-lg border border-accent bg-card p-2 text-xs shadow-lg"
        >
          {errorText(change.error, text.reasons)}
        </span>
      )}
    </span>
  );
}
