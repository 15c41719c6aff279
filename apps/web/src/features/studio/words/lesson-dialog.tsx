"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { LEVELS, type Lesson, TOPIC_NAMES, TOPICS } from "@itsumoji/core/lesson";
import { type FormEvent, useState } from "react";
import { useSettings } from "../../../platform/settings";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Form, SelectField, TextField } from "../../../ui/fields";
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
      <Form className="flex flex-col gap-3 whitespace-normal" onSubmit={submit}>
        <div className="grid grid-cols-[1fr_2fr] gap-3">
          <SelectField
            label={text.level}
            name="level"
            defaultValue={first.level}
            options={LEVELS.map(String)}
          >
            {!shipped.level && <option value="">–</option>}
          </SelectField>
          <SelectField
            label={text.topic}
            name="topic"
            defaultValue={first.topic}
            options={TOPICS.map((topic) => [topic, TOPIC_NAMES[topic][locale]])}
          >
            {!shipped.topic && <option value="">–</option>}
          </SelectField>
        </div>
        <TextField
          label={text.example}
          help={text.exampleHelp[language]}
          name="text"
          lang={language}
          maxLength={300}
          pattern=".*\{.+\}.*"
          title={text.exampleHelp[language]}
          defaultValue={first.example?.text}
        />
        <TextField
          label={text.translation}
          name="translation"
          maxLength={300}
          defaultValue={first.example?.translation}
        />
        {!seen && <Notice tone="error">{text.notSaved}</Notice>}
        <Button type="submit" variant="primary">
          {text.save}
        </Button>
      </Form>
    </Dialog>
  );
}
