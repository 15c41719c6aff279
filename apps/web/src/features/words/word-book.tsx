"use client";

import type { Day } from "@itsumoji/core/calendar";
import { DICTIONARY_LOCALE } from "@itsumoji/core/gloss";
import { isSkipped } from "@itsumoji/core/learning";
import { Download, Upload } from "lucide-react";
import { useState } from "react";
import { fetchReader } from "../../platform/definitions";
import { fetchLesson } from "../../platform/lessons";
import { useSettings } from "../../platform/settings";
import { Button, ButtonLink } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Page, Section } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";
import { ankiFile } from "./anki";
import { type Card, useBook, useDateText } from "./book";
import { CardList } from "./card-list";
import { FlashCard } from "./flash-card";
import { useWordsText } from "./text";
import { UnsentRatings } from "./unsent-ratings";

function Due({ cards, today }: { cards: readonly Card[]; today: Day }) {
  const text = useWordsText();
  const dateText = useDateText();
  const [isOpen, setOpen] = useState(false);
  const due = cards.filter((card) => card.dueDay <= today);
  const [card] = due;
  const next = cards.find((it) => !isSkipped(it));
  return (
    <Section title={card ? text.due(due.length) : text.nothingDue}>
      {card ? (
        <div className="grid grid-cols-2 gap-2">
          <ButtonLink href="/words/practice" variant="primary">
            {text.asGames}
          </ButtonLink>
          <Button onClick={() => setOpen(true)}>{text.asCards}</Button>
        </div>
      ) : (
        next && <p className="text-sm text-soft">{text.nextOn(dateText(next.dueDay))}</p>
      )}
      {!isOpen && <UnsentRatings />}
      {isOpen && (
        <Dialog title={card ? text.due(due.length) : text.title} onClose={() => setOpen(false)}>
          {card ? (
            <FlashCard key={card.language + card.word} card={card} />
          ) : (
            <Empty action={<Button onClick={() => setOpen(false)}>{text.toBook}</Button>}>
              {text.done}
            </Empty>
          )}
          <UnsentRatings />
        </Dialog>
      )}
    </Section>
  );
}

/** The words that a player missed or starred. */
export function WordBook() {
  const text = useWordsText();
  const { cards, today, error, retry } = useBook();
  const { locale } = useSettings();
  const define = async (card: Card) => ({
    ...card,
    ...(await fetchLesson(card, card.language)),
    ...(locale === DICTIONARY_LOCALE ? { locale } : await fetchReader(card, card.language, locale)),
  });
  async function save() {
    const notes = await Promise.all((cards ?? []).map(define));
    download("itsumoji-words.txt", ankiFile(notes), "text/plain;charset=utf-8");
  }
  return (
    <Page title={text.title} lead={text.lead}>
      {!cards ? (
        <Pending error={error} retry={retry} />
      ) : cards.length === 0 ? (
        <Empty action={<ButtonLink href="/">{text.play}</ButtonLink>}>{text.empty}</Empty>
      ) : (
        <>
          <Due cards={cards} today={today} />
          <Section
            title={text.all(cards.length)}
            actions={
              <Button small onClick={save}>
                <Download aria-hidden />
                {text.anki}
              </Button>
            }
          >
            <CardList cards={cards} today={today} />
          </Section>
          <p className="text-soft text-xs">{text.ankiHelp}</p>
        </>
      )}
      <ButtonLink href="/words/import" className="self-start">
        <Upload aria-hidden />
        {text.importFile}
      </ButtonLink>
    </Page>
  );
}
