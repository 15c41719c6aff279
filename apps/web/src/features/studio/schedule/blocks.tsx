"use client";

import { languages } from "@itsumoji/core/language";
import { X } from "lucide-react";
import { useState } from "react";
import { api } from "../../../platform/api";
import { Button, IconButton } from "../../../ui/button";
import { Field } from "../../../ui/fields";
import { Section } from "../../../ui/page";
import { ConfirmAction, useAction } from "../action";
import type { StudioList } from "../types";
import { useScheduleText } from "./text";

export function ConfirmBlock({
  list,
  word,
  onClose,
}: {
  list: string;
  word: string;
  onClose(): void;
}) {
  const text = useScheduleText();
  return (
    <ConfirmAction
      title={text.blockNamed(word)}
      verb={text.block}
      action={() => api.admin.schedule.block.mutate({ list, word })}
      onClose={onClose}
    >
      {text.blockEffect}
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
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setBlocking(languages[list.language].read(typed));
          setTyped("");
        }}
      >
        <Field label={text.blockWord}>
          <input
            className="input"
            required
            maxLength={64}
            autoCapitalize="none"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="danger">
          {text.block}
        </Button>
      </form>
      {notice}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {blocked.map((word) => (
          <li key={word} className="flex items-center rounded-lg bg-wash pl-3">
            <span lang={list.language}>{word}</span>
            <IconButton
              icon={X}
              label={text.unblock(word)}
              onClick={() => run(() => api.admin.schedule.unblock.mutate({ list: list.id, word }))}
            />
          </li>
        ))}
      </ul>
      {blocking && (
        <ConfirmBlock list={list.id} word={blocking} onClose={() => setBlocking(undefined)} />
      )}
    </Section>
  );
}
