"use client";

import { ANY_LENGTHS, puzzleShape, type Refusal } from "@itsumoji/core/game";
import { intendedWords, isInKana, languages } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useMemo, useState } from "react";
import { failureOf, trpc } from "../../platform/api";
import { BUILT_IN_SHAPES, listFileOptions, usePublishedLists } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { hasKanji } from "../../platform/spellings";
import { OpenRow } from "../../ui/board/tile";
import { Button, Link } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { ListSelect } from "../../ui/list-select";
import { Page, Section } from "../../ui/page";
import { Failed, Notice, useErrorText } from "../../ui/states";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { WordChoices } from "../../ui/typing/word-choices";
import { useChallengeText } from "./text";

const ANY_LENGTH = `${ANY_LENGTHS.min}–${ANY_LENGTHS.max}`;
const tilesFor = ({ length }: string) =>
  Math.min(Math.max(length, ANY_LENGTHS.min), ANY_LENGTHS.max);

function NewChallenge() {
  const text = useChallengeText();
  const errorText = useErrorText();
  const refusalText = useRefusalText();
  const router = useRouter();
  const { list: usual, imeStyle } = useSettings();
  const published = usePublishedLists();
  const [chosen, setChosen] = useState<string>();
  const [form, setForm] = useState({ word: "", clue: "", nickname: "" });
  const create = useSingleMutation(
    trpc.challenges.create.mutationOptions({
      onSuccess: ({ challengeId }) => router.push(`/challenges/${challengeId}`),
    }),
  );

  const wanted = chosen ?? usual;
  const found = published?.find(({ id }) => id === wanted) ?? published?.[0];
  const list = found?.id ?? wanted;
  const shape = found ?? BUILT_IN_SHAPES.get(list);
  // The list is long, and only romaji needs it: the tiles show the word that the letters mean.
  const isRomaji = shape !== undefined && isInKana(shape.language) && /[a-z]/i.test(form.word);
  const file = useQuery(listFileOptions(list, isRomaji ? found?.version : undefined)).data;
  const listed = useMemo(() => new Set(file?.guesses), [file]);
  const [word, other] = shape
    ? intendedWords(languages[shape.language], form.word, (it) => listed.has(it), { imeStyle })
    : [form.word];
  const send = (typed: string) => {
    const [clue, nickname] = [form.clue, form.nickname].map((it) => it.trim() || undefined);
    create.mutate({ list, word: typed, clue, nickname });
  };
  const { reason, detail } = failureOf(create.error);
  const brokenRule = reason && (detail as Refusal | undefined)?.reason === reason;
  const refusal = brokenRule ? (detail as Refusal) : undefined;
  const field = (name: keyof typeof form) => ({
    autoComplete: "off",
    value: form[name],
    onChange: (to: string) => setForm({ ...form, [name]: to }),
  });

  return (
    <Form
      className="card flex flex-col gap-3"
      onSubmit={() => {
        // The server settles what the list here could not.
        send(listed.has(word) && !other ? word : form.word);
      }}
    >
      <ListSelect value={list} onChange={setChosen} />
      <TextField
        label={text.word}
        help={
          shape && text.wordHelp(shape.length === "any" ? { ...shape, length: ANY_LENGTH } : shape)
        }
        required
        autoCapitalize="none"
        spellCheck={false}
        maxLength={40}
        {...field("word")}
      />
      {shape && (
        <div className="[--tile:min(2rem,6.5vw)]">
          <OpenRow
            length={puzzleShape(shape, tilesFor(word)).length}
            language={shape.language}
            letters={hasKanji(word) ? "" : word}
          />
        </div>
      )}
      <TextField label={text.clue} maxLength={120} {...field("clue")} />
      <TextField label={text.signature} maxLength={24} {...field("nickname")} />
      {create.error && (
        <Notice tone="error">
          {refusal ? refusalText(refusal) : errorText(create.error, text.reasons)}
        </Notice>
      )}
      {shape && refusal?.reason === "ambiguous-word" && (
        <WordChoices words={refusal.choices} language={shape.language} onChoose={send} />
      )}
      <Button type="submit" variant="primary" disabled={create.isPending || create.isSuccess}>
        {text.create}
      </Button>
    </Form>
  );
}

/** Makes a challenge, and lists those already made. */
export function ChallengesPage() {
  const text = useChallengeText();
  const made = useQuery(trpc.challenges.mine.queryOptions());
  return (
    <Page title={text.title} lead={text.lead}>
      <NewChallenge />
      {made.error && !made.data && <Failed error={made.error} retry={made.refetch} />}
      {made.data && made.data.length > 0 && (
        <Section title={text.yours}>
          <ul className="divide-y">
            {made.data.map(({ id, word, language, clue, played, won }) => (
              <li key={id}>
                <Link
                  href={`/challenges/${id}`}
                  className="flex min-h-12 items-center justify-between gap-3 py-1.5 hover:text-accent"
                >
                  <span className="min-w-0">
                    <span lang={language} className="block font-bold uppercase">
                      {word}
                    </span>
                    <span className="block truncate text-soft text-xs">{clue}</span>
                  </span>
                  <span className="shrink-0 text-sm text-soft">{text.tally(played, won)}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
