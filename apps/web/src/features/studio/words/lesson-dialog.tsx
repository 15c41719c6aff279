"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { LEVELS, type Lesson, TOPIC_NAMES, TOPICS } from "@itsumoji/core/lesson";
import { type FormEvent, useState } from "react";
import { useSettings } from "../../../platform/settings";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Field } from "../../../ui/fields";
import { Notice } from "../../../ui/states";
import type { Entry, SaveEntry } from "./editable-cell";
import { useWordsText } from "./text";

interface LessonDialogProps {
  entry: Entry;
  shipped: Partial<Lesson>;
  language: LanguageId;
  save: SaveEntry;
  onClose(): void;
}

/** Corrects a word's level, topic and example. What is left empty goes back to the shipped one. */
export function LessonDialog({ entry, shipped, language, save, onClose }: LessonDialogProps) {
  const text = useWordsText();
  const { locale } = useSettings();
  // Null after a refusal: the curator has been told, and a second try is made on the newer entry.
  const [seen, setSeen] = useState<Entry | null>(entry);
  const [first] = useState({ ...shipped, ...entry.corrections });

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (name: string) => String(form.get(name)).trim();
    const example = { text: typed("text"), translation: typed("translation") };
    const own = <T,>(value: T, usual: T) =>
      JSON.stringify(value) === JSON.stringify(usual) ? undefined : value;
    const before = seen ?? entry;
    const corrections = {
      ...before.corrections,
      level: own(
        LEVELS.find((it) => String(it) === typed("level")),
        shipped.level,
      ),
      topic: own(
        TOPICS.find((it) => it === typed("topic")),
        shipped.topic,
      ),
      example: own(example.text ? example : undefined, shipped.example),
    };
    if (await save(before, { ...before, corrections })) onClose();
    else setSeen(null);
  }

  return (
    <Dialog
      title={<span lang={language}>{entry.spellings[0] ?? entry.word}</span>}
      onClose={onClose}
    >
      <form className="flex flex-col gap-3 whitespace-normal" onSubmit={submit}>
        <div className="grid grid-cols-[1fr_2fr] gap-3">
          <Field label={text.level}>
            <select name="level" className="input" defaultValue={first.level}>
              {!shipped.level && <option value="">–</option>}
              {LEVELS.map((level) => (
                <option key={level}>{level}</option>
              ))}
            </select>
          </Field>
          <Field label={text.topic}>
            <select name="topic" className="input" defaultValue={first.topic}>
              {!shipped.topic && <option value="">–</option>}
              {TOPICS.map((topic) => (
                <option key={topic} value={topic}>
                  {TOPIC_NAMES[topic][locale]}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <Field label={text.example} help={text.exampleHelp[language]}>
          <input
            name="text"
            className="input"
            lang={language}
            maxLength={300}
            pattern=".*\{.+\}.*"
            title={text.exampleHelp[language]}
            defaultValue={first.example?.text}
          />
        </Field>
        <Field label={text.translation}>
          <input
            name="translation"
            className="input"
            maxLength={300}
            defaultValue={first.example?.translation}
          />
        </Field>
        {!seen && <Notice tone="error">{text.notSaved}</Notice>}
        <Button type="submit" variant="primary">
          {text.save}
        </Button>
      </form>
    </Dialog>
  );
}
