"use client";

import { PROMPT_KINDS, type PromptKind } from "@itsumoji/core/nudge";
import { LOCALE_NAMES } from "@itsumoji/core/site";
import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button, ButtonLink } from "../../ui/button";
import { Choice, Form, SelectField, Switch } from "../../ui/fields";
import { GuessLimitField } from "../../ui/list-fields";
import { Page } from "../../ui/page";
import { ErrorNotice, Notice } from "../../ui/states";
import { Loaded } from "./loaded";
import { useNewRoundText } from "./new-round-text";
import { type Rounds, useRoundReasons } from "./round";
import { useRoundText } from "./text";
import { asInstant, inDays, TimeField } from "./time-field";
import { WordPicker } from "./word-picker";

const MODES = ["live", "assigned"] as const;
const SOURCES = ["random", "tag", "missed", "hand"] as const;
const COUNTS = [1, 3, 5, 10, 15, 20, 30, 50];
const TIME_LIMITS = [30, 45, 60, 90, 120, 180, 300];

interface NewRoundProps {
  groupId: string;
  /** Takes the words that were missed in this round. */
  missedIn?: string | undefined;
  /** Takes all the words of this one. */
  copyOf?: string | undefined;
}

interface RoundFormProps extends NewRoundProps {
  choices: Rounds["choices"];
  /** What the earlier round gives, if the words come from one. */
  earlier: Rounds["preview"] | null;
}

function RoundForm({ groupId, missedIn, copyOf, choices, earlier }: RoundFormProps) {
  const [text, round, reasons] = [useNewRoundText(), useRoundText(), useRoundReasons()];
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
    opens: "",
    closes: inDays(7),
    flashCards: true,
    groupId,
    ...(copyOf && earlier?.settings),
  }));
  const mine = useQuery(trpc.groups.mine.queryOptions(undefined, { enabled: !!copyOf })).data ?? [];
  const targets = mine.filter((it) => (it.isOwner || it.isTeacher) && !it.isArchived);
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
  const isByHand = !earlier && source === "hand";
  const knowsWords = isClass || isByHand || !!copyOf;

  function submit() {
    const words = {
      random: { count },
      tag: { count, tag },
      missed: { count, missed: true },
      hand: { words: picked },
    };
    create.mutate({
      groupId: form.groupId,
      mode,
      prompt,
      promptLocale: form.promptLocale,
      ...(earlier ? { missedIn, copyOf } : words[source]),
      maxGuesses: form.maxGuesses ?? undefined,
      seconds: form.seconds || undefined,
      ...(mode === "assigned" && {
        opensAt: asInstant(form.opens),
        closesAt: asInstant(form.closes),
      }),
      flashCards: form.flashCards,
    });
  }

  return (
    <Form className="flex flex-col gap-4" onSubmit={submit}>
      <div className="card flex flex-col gap-2">
        <Choice
          label={text.mode}
          value={mode}
          onChange={(to) => set({ mode: to })}
          options={round.modes}
        />
        <p className="text-soft text-xs">{text.about[mode]}</p>
      </div>
      <div className="card flex flex-col gap-3">
        {earlier ? (
          <>
            <p className="text-sm">
              {copyOf ? text.copyOf : text.missedIn} <strong>{round.words(earlier.count)}</strong>
            </p>
            {earlier.leftOut.length > 0 && <Notice>{text.leftOut(earlier.leftOut)}</Notice>}
            {copyOf && targets.some(({ id }) => id !== groupId) && (
              <SelectField
                label={text.group}
                value={form.groupId}
                onChange={(to) => set({ groupId: to })}
                options={mine
                  .filter((it) => it.id === groupId || targets.includes(it))
                  .map(({ id, name }) => [id, name])}
              />
            )}
          </>
        ) : (
          <Choice
            label={text.words}
            value={source}
            onChange={(to) => set({ source: to })}
            options={text.sources}
            only={SOURCES.filter((it) => available[it] > 0)}
          />
        )}
        {source === "tag" && (
          <SelectField
            label={text.tag}
            value={tag}
            onChange={(to) => set({ tag: to })}
            options={tags.map((it) => [it.tag, text.tagged(it.tag, it.count)])}
          />
        )}
        {isByHand && (
          <WordPicker choices={choices} picked={picked} onChange={(to) => set({ picked: to })} />
        )}
        {!isByHand && !earlier && (
          <SelectField
            label={text.count}
            value={count}
            onChange={(to) => set({ wanted: Number(to) })}
            options={counts.map((it) => [it, round.words(it)])}
          />
        )}
        {!isClass && !earlier && source !== "missed" && (
          <p className="text-soft text-xs">{knowsWords ? text.youWatch : text.youPlay}</p>
        )}
      </div>
      <div className="card grid gap-3 min-[24rem]:grid-cols-2">
        <div className="col-span-full flex flex-col gap-1">
          <Choice
            label={text.prompt}
            value={prompt}
            onChange={(to) => set({ prompt: to })}
            options={text.prompts}
            only={PROMPT_KINDS.filter((kind) => kind !== "spelling" || choices.hasSpellings)}
          />
          {prompt === "spelling" && <p className="text-soft text-xs">{text.noKanji}</p>}
        </div>
        {prompt !== "none" && (
          <div className="col-span-full flex flex-col gap-1">
            <Choice
              label={text.promptLocale}
              value={form.promptLocale}
              onChange={(to) => set({ promptLocale: to })}
              options={LOCALE_NAMES}
            />
            <p className="text-soft text-xs">{text.ownMeanings}</p>
          </div>
        )}
        <GuessLimitField
          value={form.maxGuesses}
          usual={choices.maxGuesses}
          onChange={(to) => set({ maxGuesses: to })}
        />
        <SelectField
          label={text.time}
          value={form.seconds}
          onChange={(to) => set({ seconds: Number(to) })}
          options={TIME_LIMITS.map((it) => [it, round.duration(it)])}
        >
          <option value={0}>{text.noLimit}</option>
        </SelectField>
        {mode === "assigned" && (
          <div className="col-span-full flex flex-col gap-3">
            <TimeField
              label={text.opens}
              help={text.opensHelp}
              value={form.opens}
              onChange={(to) => set({ opens: to })}
            />
            <TimeField
              required
              label={text.closes}
              value={form.closes}
              onChange={(to) => set({ closes: to })}
            />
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
      <ErrorNotice error={create.error} reasons={reasons} />
      <Button
        type="submit"
        variant="primary"
        disabled={create.isPending || create.isSuccess || (isByHand && picked.length === 0)}
      >
        {text.submit[mode]}
      </Button>
    </Form>
  );
}

export function NewRound(props: NewRoundProps) {
  const text = useRoundText();
  const { groupId, missedIn, copyOf } = props;
  // Not under the key of rounds, or each guess in another round would fetch it again.
  const query = useQuery({
    queryKey: ["round-choices", props],
    queryFn: async () => ({
      choices: await api.rounds.choices.query({ groupId }),
      earlier: missedIn || copyOf ? await api.rounds.preview.query(props) : null,
    }),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {(loaded) => (
        <Page title={text.create}>
          <RoundForm {...props} {...loaded} />
          <ButtonLink className="self-start" href={`/groups/${groupId}?tab=rounds`}>
            {text.toGroup}
          </ButtonLink>
        </Page>
      )}
    </Loaded>
  );
}
