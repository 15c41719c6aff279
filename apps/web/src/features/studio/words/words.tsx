"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { History, X } from "lucide-react";
import { useState } from "react";
import { useSettled } from "../../../platform/use-settled";
import { Button, ButtonLink, IconButton } from "../../../ui/button";
import { DownloadLink } from "../../../ui/download-link";
import { Form, SelectField, TextField } from "../../../ui/fields";
import { Empty } from "../../../ui/states";
import { useAction } from "../action";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import type { Admin, StudioList } from "../types";
import { Kept } from "./kept";
import { PupilReports } from "./pupil-reports";
import { RecentChanges } from "./recent-changes";
import { wordCalls, wordQueries } from "./source";
import { useWordsText } from "./text";
import { type Selection, WordTable } from "./word-table";

type Text = ReturnType<typeof useWordsText>;
type Change = Admin["draft"]["add"];
type ChangeKind = Admin["draft"]["changes"][number]["kind"];

const TYPING_PAUSE_MS = 150;
const FORMATS = { xlsx: "Excel", csv: "CSV" } as const;
const BAR =
  "flex flex-wrap items-center gap-2 rounded-xl border border-edge bg-card p-2 pl-3 text-sm shadow-lg";
const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];

interface WordsProps {
  list: Pick<StudioList, "id" | "language" | "length" | "anyLetters">;
  /** It is a teacher's list, whose changes need no publishing. */
  ofClass?: boolean;
}

export function Words({
  list: { id: list, language, length, anyLetters },
  ofClass = false,
}: WordsProps) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const [view, setView] = useState({
    typed: "",
    filter: "all" as keyof Text["filters"],
    tag: "",
    page: 1,
  });
  const [selection, setSelection] = useState<Selection>([]);
  const [newWord, setNewWord] = useState("");
  const [last, setLast] = useState<Change & { kind: ChangeKind }>();
  const [showsChanges, setShowsChanges] = useState(false);
  const { run, isPending, notice, reset } = useAction();
  const search = {
    search: useSettled(view.typed, TYPING_PAUSE_MS),
    filter: view.filter,
    tag: view.tag || undefined,
  };
  const query = useQuery(
    wordQueries(ofClass).words.queryOptions(
      { list, ...search, page: view.page },
      { placeholderData: keepPreviousData },
    ),
  );
  const draft = wordCalls(ofClass);

  function look(part: Partial<typeof view>) {
    setView({ ...view, page: 1, ...part });
    setSelection([]);
  }

  const change = (kind: ChangeKind, call: () => Promise<Change>, subject: unknown = kind) =>
    run(async () => {
      setLast(undefined);
      setLast({ ...(await call()), kind });
    }, subject);

  async function add() {
    await change(
      "add",
      async () => {
        const added = await draft.add.mutate({ list, text: newWord });
        setNewWord("");
        // Shows what the dictionary filled in.
        look({ typed: added.sample[0] ?? "", filter: "all", tag: "" });
        return added;
      },
      `add ${newWord}`,
    );
  }

  async function bulk(action: keyof Text["bulk"]) {
    const words = "revision" in selection ? { ...search, ...selection } : [...selection];
    const worked = await change(action, () => draft.bulk.mutate({ list, action, words }));
    // Ticks stay for another try. A whole search may find other words by then.
    if (worked || "revision" in selection) setSelection([]);
  }

  const { total = 0, revision = 0, size, tags = [] } = query.data ?? {};
  const selected = "revision" in selection ? total : selection.length;
  const undoable = last?.revision;
  return (
    <div className="flex flex-col gap-3">
      {ofClass && <Kept ofClass list={list} />}
      {ofClass && (
        <PupilReports
          list={list}
          language={language}
          onShow={(typed) => look({ typed, filter: "all", tag: "" })}
        />
      )}
      <div className="grid grid-cols-[3fr_2fr] items-end gap-3 lg:grid-cols-[2fr_1fr_2fr]">
        <TextField
          label={text.search}
          type="search"
          maxLength={100}
          placeholder={text.searchHint[language]}
          value={view.typed}
          onChange={(to) => look({ typed: to })}
        />
        <SelectField
          label={text.show}
          value={view.filter}
          onChange={(to) => look({ filter: to as typeof view.filter })}
          options={keysOf(text.filters)
            .filter((filter) => !ofClass || filter !== "changed")
            .map((filter) => [filter, text.filters[filter]])}
        />
        <Form
          className="grid grid-cols-[1fr_auto] items-end gap-2 max-lg:col-span-2"
          onSubmit={add}
        >
          <TextField
            label={text.newWord}
            required
            maxLength={64}
            autoCapitalize="none"
            placeholder={text.newWordHint[language]}
            value={newWord}
            onChange={setNewWord}
          />
          <Button type="submit">{text.add}</Button>
        </Form>
      </div>
      {(tags.length > 0 || view.tag) && (
        <div className="sm:max-w-xs">
          <SelectField label={studio.tag} value={view.tag} onChange={(to) => look({ tag: to })}>
            <option value="">{text.allTags}</option>
            {tags.map(({ tag, count }) => (
              <option key={tag} value={tag}>
                {text.tagged(tag, count)}
              </option>
            ))}
            {view.tag && !tags.some(({ tag }) => tag === view.tag) && (
              <option value={view.tag}>{text.tagged(view.tag, 0)}</option>
            )}
          </SelectField>
        </div>
      )}
      <div className="flex flex-wrap max-sm:*:px-2">
        <Button small variant="quiet" onClick={() => setShowsChanges(true)}>
          <History aria-hidden />
          {text.changes}
        </Button>
        {Boolean(size) &&
          keysOf(FORMATS).map((format) => (
            <DownloadLink
              key={format}
              className="button quiet small"
              aria-label={text.export(FORMATS[format])}
              href={`/api/lists/${list}/words.${format}`}
            >
              {FORMATS[format]}
            </DownloadLink>
          ))}
      </div>
      <Loaded query={query}>
        {(found) =>
          found.size === 0 ? (
            <Empty
              action={
                <ButtonLink variant="primary" href={`/admin/lists/${list}/import`}>
                  {text.import}
                </ButtonLink>
              }
            >
              {text.empty}
            </Empty>
          ) : (
            <WordTable
              found={found}
              language={language}
              selection={selection}
              onSelect={setSelection}
              onPage={(page) => setView({ ...view, page })}
              save={(before, after) =>
                change("edit", () => draft.edit.mutate({ list, before, after }), after)
              }
            />
          )
        }
      </Loaded>
      <p className="text-soft text-xs">
        {text.dictionary[anyLetters ? "anyLetters" : length === "any" ? "anyLength" : "oneLength"]}
      </p>
      <div
        className="sticky bottom-3 flex flex-col gap-2 self-center max-sm:w-full"
        aria-live="polite"
      >
        {selected > 0 ? (
          <div className={BAR}>
            <b>{text.selected(selected)}</b>
            {selected < total && !query.isPlaceholderData && (
              <Button
                small
                variant="quiet"
                className="link"
                onClick={() => setSelection({ revision })}
              >
                {text.selectAll(total)}
              </Button>
            )}
            {keysOf(text.bulk).map((action) => (
              <Button
                key={action}
                small
                variant={action === "remove" ? "danger" : undefined}
                disabled={isPending}
                onClick={() => bulk(action)}
              >
                {text.bulk[action]}
              </Button>
            ))}
            <IconButton icon={X} label={text.clear} onClick={() => setSelection([])} />
          </div>
        ) : (
          (notice || last) && (
            <div className={`${BAR} flex-nowrap`}>
              <div className="min-w-0 flex-1">
                {notice ??
                  (last?.revision
                    ? studio.changes[last.kind](studio.some(last.sample, last.count))
                    : text.unchanged)}
              </div>
              {undoable && !notice && (
                <Button
                  small
                  className="shrink-0"
                  disabled={isPending}
                  onClick={() =>
                    change("undo", () => draft.undo.mutate({ list, revision: undoable }))
                  }
                >
                  {text.undo}
                </Button>
              )}
              <IconButton
                icon={X}
                label={text.close}
                onClick={() => {
                  setLast(undefined);
                  reset();
                }}
              />
            </div>
          )
        )}
        {selected > 0 && notice}
      </div>
      {showsChanges && (
        <RecentChanges list={list} ofClass={ofClass} onClose={() => setShowsChanges(false)} />
      )}
    </div>
  );
}
