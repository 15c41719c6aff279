"use client";

import { PROMPT_KINDS, type PromptKind } from "@itsumoji/core/nudge";
import { LOCALE_NAMES, LOCALES } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type FormEvent, useState } from "react";
import { api, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Choice, Field, Switch } from "../../ui/fields";
import { GuessLimitField } from "../../ui/list-fields";
import { Page } from "../../ui/page";
import { Notice, useErrorText } from "../../ui/states";
import { Loaded } from "./loaded";
import { type Rounds, useRoundReasons } from "./round";
import { useRoundText } from "./text";
import { WordPicker } from "./word-picker";

const useText = defineText({
  en: {
    mode: "How it is played",
    about: {
      live: "Everyone gets the same word at once. You project the screen and move it on.",
      assigned: "Each player goes at their own pace, until the closing time.",
    },
    words: "Words",
    sources: { random: "At random", tag: "By tag", missed: "Missed", hand: "By hand" },
    missedIn: "The words that anyone missed in that round.",
    youPlay: "You won’t see the words, and can play too.",
    youWatch: "You will know the words, so you don’t play.",
    tag: "Tag",
    tagged: (tag: string, count: number) => `${tag} (${count})`,
    count: "How many",
    prompt: "Ask by",
    prompts: { meaning: "Meaning", spelling: "Kanji", none: "Nothing" },
    noKanji: "A word with no kanji is asked by its meaning.",
    promptLocale: "Language of definitions",
    ownMeanings: "A meaning that was written for the list is shown as it is.",
    time: "Time for a word",
    noLimit: "No limit",
    closes: "Closes",
    flashCards: "Flash cards first",
    flashCardsHelp: "Pupils can study the words until they start.",
    submit: { live: "Open the lobby", assigned: "Assign" },
  },
  ja: {
    mode: "進め方",
    about: {
      live: "全員が同じ問題を同時に解きます。画面を映しながら進行します。",
      assigned: "締め切りまでに、それぞれのペースで解きます。",
    },
    words: "出題することば",
    sources: { random: "ランダム", tag: "タグ", missed: "間違えた単語", hand: "選ぶ" },
    missedIn: "そのラウンドで、だれかが間違えたことばを出題します。",
    youPlay: "答えはあなたにも見えないので、いっしょに遊べます。",
    youWatch: "出題する人は答えがわかるため、回答には参加できません。",
    tag: "タグ",
    tagged: (tag, count) => `${tag}（${count}語）`,
    count: "問題数",
    prompt: "手がかり",
    prompts: { meaning: "意味", spelling: "漢字", none: "なし" },
    noKanji: "漢字のないことばには、意味を表示します。",
    promptLocale: "意味を表示する言語",
    ownMeanings: "リストに独自の意味があることばは、その意味をそのまま表示します。",
    time: "1問の制限時間",
    noLimit: "なし",
    closes: "締め切り",
    flashCards: "単語カードで予習",
    flashCardsHelp: "スタートするまで、出題されることばをカードで覚えられます。",
    submit: { live: "参加者を集める", assigned: "宿題を出す" },
  },
});

const MODES = ["live", "assigned"] as const;
const COUNTS = [1, 3, 5, 10, 15, 20, 30, 50];
const TIME_LIMITS = [30, 45, 60, 90, 120, 180, 300];

/** An instant as a `datetime-local` field holds it. */
const asLocal = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

function inAWeek(): string {
  const date = new Date();
  date.setDate(date.getDate() + 7);
  date.setHours(23, 59);
  return asLocal(date);
}

interface NewRoundProps {
  groupId: string;
  /** Takes the words that were missed in this round. */
  missedIn?: string | undefined;
}

function Form({ groupId, missedIn, choices }: NewRoundProps & { choices: Rounds["choices"] }) {
  const [text, round, reasons, errorText] = [
    useText(),
    useRoundText(),
    useRoundReasons(),
    useErrorText(),
  ];
  const router = useRouter();
  const { locale } = useSettings();
  const { tags, isClass } = choices;
  const [form, setForm] = useState(() => ({
    mode: MODES[missedIn ? 1 : 0],
    source: "random" as keyof typeof text.sources,
    tag: tags[0]?.tag,
    wanted: 5,
    picked: [] as string[],
    prompt: "meaning" as PromptKind,
    promptLocale: locale,
    maxGuesses: null as number | null,
    seconds: 0,
    closes: inAWeek(),
    flashCards: true,
  }));
  const set = (change: Partial<typeof form>) => setForm({ ...form, ...change });
  const create = useSingleMutation(
    trpc.rounds.create.mutationOptions({
      onSuccess: ({ roundId }) => router.replace(`/rounds/${roundId}`),
    }),
  );
  const { mode, source, tag, picked, prompt } = form;
  const available = {
    random: choices.words,
    tag: tags.find((it) => it.tag === tag)?.count ?? 0,
    missed: choices.missed,
    hand: choices.words,
  };
  const most = Math.min(available[source], choices.mostWords);
  const count = Math.min(form.wanted, most);
  const counts = [...new Set([...COUNTS.filter((it) => it < most), count, most])].sort(
    (a, b) => a - b,
  );
  const isByHand = !missedIn && source === "hand";
  const knowsWords = isClass || isByHand;

  function submit(event: FormEvent) {
    event.preventDefault();
    const words = {
      random: { count },
      tag: { count, tag },
      missed: { count, missed: true },
      hand: { words: picked },
    };
    create.mutate({
      groupId,
      mode,
      prompt,
      promptLocale: form.promptLocale,
      ...(missedIn ? { missedIn } : words[source]),
      maxGuesses: form.maxGuesses ?? undefined,
      seconds: form.seconds || undefined,
      closesAt: mode === "assigned" ? new Date(form.closes).toISOString() : undefined,
      flashCards: form.flashCards,
    });
  }

  return (
    <form className="flex flex-col gap-4" onSubmit={submit}>
      <div className="card flex flex-col gap-2">
        <Choice
          label={text.mode}
          value={mode}
          onChange={(to) => set({ mode: to })}
          options={MODES.map((value) => ({ value, label: round.modes[value] }))}
        />
        <p className="text-soft text-xs">{text.about[mode]}</p>
      </div>
      <div className="card flex flex-col gap-3">
        {missedIn ? (
          <p className="text-sm">{text.missedIn}</p>
        ) : (
          <Choice
            label={text.words}
            value={source}
            onChange={(to) => set({ source: to })}
            options={(["random", "tag", "missed", "hand"] as const)
              .filter((value) => available[value] > 0)
              .map((value) => ({ value, label: text.sources[value] }))}
          />
        )}
        {source === "tag" && (
          <Field label={text.tag}>
            <select
              className="input"
              value={tag}
              onChange={({ target }) => set({ tag: target.value })}
            >
              {tags.map((it) => (
                <option key={it.tag} value={it.tag}>
                  {text.tagged(it.tag, it.count)}
                </option>
              ))}
            </select>
          </Field>
        )}
        {isByHand && (
          <WordPicker choices={choices} picked={picked} onChange={(to) => set({ picked: to })} />
        )}
        {!isByHand && !missedIn && (
          <Field label={text.count}>
            <select
              className="input"
              value={count}
              onChange={({ target }) => set({ wanted: Number(target.value) })}
            >
              {counts.map((it) => (
                <option key={it} value={it}>
                  {round.words(it)}
                </option>
              ))}
            </select>
          </Field>
        )}
        {!isClass && !missedIn && source !== "missed" && (
          <p className="text-soft text-xs">{knowsWords ? text.youWatch : text.youPlay}</p>
        )}
      </div>
      <div className="card grid gap-3 min-[24rem]:grid-cols-2">
        <div className="col-span-full flex flex-col gap-1">
          <Choice
            label={text.prompt}
            value={prompt}
            onChange={(to) => set({ prompt: to })}
            options={PROMPT_KINDS.filter((kind) => kind !== "spelling" || choices.hasSpellings).map(
              (value) => ({
                value,
                label: text.prompts[value],
              }),
            )}
          />
          {prompt === "spelling" && <p className="text-soft text-xs">{text.noKanji}</p>}
        </div>
        {prompt !== "none" && (
          <div className="col-span-full flex flex-col gap-1">
            <Choice
              label={text.promptLocale}
              value={form.promptLocale}
              onChange={(to) => set({ promptLocale: to })}
              options={LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value] }))}
            />
            <p className="text-soft text-xs">{text.ownMeanings}</p>
          </div>
        )}
        <GuessLimitField
          value={form.maxGuesses}
          usual={choices.maxGuesses}
          onChange={(to) => set({ maxGuesses: to })}
        />
        <Field label={text.time}>
          <select
            className="input"
            value={form.seconds}
            onChange={({ target }) => set({ seconds: Number(target.value) })}
          >
            <option value={0}>{text.noLimit}</option>
            {TIME_LIMITS.map((it) => (
              <option key={it} value={it}>
                {round.duration(it)}
              </option>
            ))}
          </select>
        </Field>
        {mode === "assigned" && (
          <div className="col-span-full flex flex-col gap-3">
            <Field label={text.closes}>
              <input
                className="input"
                type="datetime-local"
                required
                max="9999-12-31T23:59"
                value={form.closes}
                onChange={({ target }) => set({ closes: target.value })}
              />
            </Field>
            {knowsWords && (
              <Switch
                label={text.flashCards}
                help={text.flashCardsHelp}
                checked={form.flashCards}
                onChange={(to) => set({ flashCards: to })}
              />
            )}
          </div>
        )}
      </div>
      {create.error && <Notice tone="error">{errorText(create.error, reasons)}</Notice>}
      <Button
        type="submit"
        variant="primary"
        disabled={create.isPending || create.isSuccess || (isByHand && picked.length === 0)}
      >
        {text.submit[mode]}
      </Button>
    </form>
  );
}

export function NewRound(props: NewRoundProps) {
  const text = useRoundText();
  const { groupId } = props;
  // Not under the key of rounds, or each guess in another round would fetch it again.
  const query = useQuery({
    queryKey: ["round-choices", groupId],
    queryFn: () => api.rounds.choices.query({ groupId }),
  });
  return (
    <Loaded query={query}>
      {(choices) => (
        <Page title={text.create}>
          <Form {...props} choices={choices} />
          <ButtonLink className="self-start" href={`/groups/${groupId}?tab=rounds`}>
            {text.toGroup}
          </ButtonLink>
        </Page>
      )}
    </Loaded>
  );
}
