"use client";

import { dueTomorrow, SECONDS } from "@itsumoji/core/learning";
import { type ComponentType, useState } from "react";
import { useListName } from "../../platform/lists";
import type { RecallProps } from "../../platform/recall";
import { changeSettings, useSettings } from "../../platform/settings";
import { Button, ButtonLink } from "../../ui/button";
import { ListSelect } from "../../ui/list-select";
import { Page, Section } from "../../ui/page";
import { Pending } from "../../ui/states";
import { type Course, useCourse } from "./course";
import { LearnProgress } from "./learn-progress";
import { useLearnText } from "./learn-text";
import { Session } from "./session";
import { UnsentRatings } from "./unsent-ratings";

type Game = ComponentType<RecallProps>;

const choose = (learning: string) => changeSettings({ learning });

function CoursePicker() {
  const text = useLearnText();
  const nameOf = useListName();
  return (
    <Page title={text.title} lead={text.lead}>
      <Section title={text.choose}>
        {Object.entries(text.courses).map(([id, about]) => (
          <Button
            key={id}
            className="flex-col items-start gap-0 py-2 text-left"
            onClick={() => choose(id)}
          >
            <span className="font-bold font-serif text-lg">{nameOf({ id })}</span>
            <span className="font-normal text-soft">{about}</span>
          </Button>
        ))}
      </Section>
      <ListSelect value="" others={[{ id: "", name: text.otherList }]} onChange={choose} />
    </Page>
  );
}

function Today({ course, list, onStart }: { course: Course; list: string; onStart(): void }) {
  const text = useLearnText();
  const { due, fresh, done, postponed, cards, today, isFinished } = course;
  const seconds = due.length * SECONDS.review + fresh.length * SECONDS.newWord;
  if (seconds > 0) {
    return (
      <Section
        title={text.today}
        actions={<span className="badge">{text.minutes(Math.ceil(seconds / 60))}</span>}
      >
        <p className="font-serif text-xl">{text.left(due.length, fresh.length)}</p>
        <Button variant="primary" onClick={onStart}>
          {done > 0 ? text.resume : text.start}
        </Button>
        {postponed > 0 && <p className="text-sm text-soft">{text.postponed(postponed)}</p>}
      </Section>
    );
  }
  return (
    <Section
      title={<span className="font-serif text-xl">{done > 0 ? text.done : text.nothing}</span>}
    >
      <div role="status" className="text-sm">
        {done > 0 && <p>{text.practised(done)}</p>}
        <p>{text.tomorrow(dueTomorrow(cards, today))}</p>
        {isFinished && <p>{text.finished}</p>}
      </div>
      <ButtonLink href={`/play/${list}`} variant="primary">
        {text.daily}
      </ButtonLink>
    </Section>
  );
}

function Learning({ list, Game }: { list: string; Game: Game }) {
  const text = useLearnText();
  const { course, error, retry } = useCourse(list);
  const [isUnderWay, setUnderWay] = useState(false);
  if (course && isUnderWay)
    return (
      <Session {...course} title={text.title} Game={Game} onLeave={() => setUnderWay(false)} />
    );
  return (
    <Page
      title={text.title}
      lead={text.lead}
      actions={
        <ButtonLink small href="/words">
          {text.book}
        </ButtonLink>
      }
    >
      {course ? (
        <>
          <Today course={course} list={list} onStart={() => setUnderWay(true)} />
          <UnsentRatings />
          <LearnProgress course={course} />
        </>
      ) : (
        <Pending error={error} retry={retry} />
      )}
      <ListSelect value={list} onChange={choose} help={text.change} />
    </Page>
  );
}

/** A course of a few words a day from one list. */
export function LearnPage({ Game }: { Game: Game }) {
  const { learning } = useSettings();
  return learning ? <Learning list={learning} Game={Game} /> : <CoursePicker />;
}
