"use client";

import { localeOf } from "@itsumoji/core/gloss";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { api, trpc } from "../../../platform/api";
import { Button, IconButton } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Form, TextField } from "../../../ui/fields";
import { Section } from "../../../ui/page";
import { Notice } from "../../../ui/states";
import { WordDetails } from "../../../ui/word";
import { ConfirmAction, useAction } from "../action";
import { Loaded } from "../loaded";
import type { StudioList } from "../types";
import { useScheduleText } from "./text";

interface ConfirmBlockProps {
  list: string;
  /** Letters, romaji, a spelling or a meaning. */
  typed: string;
  onClose(): void;
}

/** Says which word was found, and what blocking it will do. */
export function ConfirmBlock({ list, typed, onClose }: ConfirmBlockProps) {
  const text = useScheduleText();
  const query = useQuery(
    trpc.admin.schedule.lookUp.queryOptions({ list, word: typed }, { gcTime: 0 }),
  );
  if (!query.data) {
    return (
      <Dialog title={text.blockNamed(typed)} onClose={onClose}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    );
  }
  const { word, info, isAnswer, isPinned } = query.data;
  return (
    <ConfirmAction
      title={text.blockNamed(word)}
      verb={text.block}
      action={() => api.admin.schedule.block.mutate({ list, word })}
      onClose={onClose}
    >
      {info && info.spellings.length + info.meanings.length > 0 && (
        <WordDetails info={info} language={localeOf(word)} />
      )}
      {!isAnswer && <Notice tone="error">{text.noAnswer(word)}</Notice>}
      {isPinned && <Notice tone="error">{text.losesPin}</Notice>}
      <p>{text.blockEffect}</p>
    </ConfirmAction>
  );
}

export function Blocks({ list, blocked }: { list: StudioList; blocked: readonly string[] }) {
  const text = useScheduleText();
  const { run, notice } = useAction();
  const [typed, setTyped] = useState("");
  const [blocking, setBlocking] = useState<string>();
  return (
    <Section title={text.blocks}>
      <p className="text-sm text-soft">{text.blockHelp}</p>
      <Form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={() => {
          setBlocking(typed.trim());
          setTyped("");
        }}
      >
        <TextField
          label={text.blockWord}
          required
          maxLength={64}
          autoCapitalize="none"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="danger">
          {text.block}
        </Button>
      </Form>
      {notice}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {blocked.map((word) => (
          <li key={word} className="flex items-center rounded-lg bg-wash pl-3">
            <span lang={list.language}>{word}</span>
            <IconButton
              icon={X}
              label={text.unblock(word)}
              onClick={() =>
                run(() => api.admin.schedule.unblock.mutate({ list: list.id, word }), word)
              }
            />
          </li>
        ))}
      </ul>
      {blocking && (
        <ConfirmBlock list={list.id} typed={blocking} onClose={() => setBlocking(undefined)} />
      )}
    </Section>
  );
}
