"use client";

import { DICTIONARY_LOCALE } from "@itsumoji/core/gloss";
import { Download } from "lucide-react";
import { useState } from "react";
import { fetchReader } from "../../platform/definitions";
import { useSettings } from "../../platform/settings";
import { Button, ButtonLink } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Page, Section } from "../../ui/page";
import { Empty, Failed, Loading } from "../../ui/states";
import { ankiFile } from "./anki";
import { type Card, useBook, useDateText } from "./book";
import { CardList } from "./card-list";
import { FlashCard } from "./flash-card";
import { useWordsText } from "./text";
import { UnsentRatings } from "./unsent-ratings";

function Due({ cards }: { cards: readonly Card[] }) {
  const text = useWordsText();
  const dateText = useDateText();
  const [isOpen, setOpen] = useState(false);
  const due = cards.filter((card) => card.isDue);
  const [card] = due;
  const next = cards.some((it) => it.isUnsent) ? undefined : cards[0];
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
        next && <p className="text-sm text-soft">{text.nextOn(dateText(next.due))}</p>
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
  const { data: cards, error, refetch } = useBook();
  const { locale } = useSettings();
  const define = async (card: Card) => ({
    ...card,
    ...(locale === DICTIONARY_LOCALE ? { locale } : await fetchReader(card, card.language, locale)),
  });
  async function save() {
    const notes = await Promise.all((cards ?? []).map(define));
    download("itsumoji-words.txt", ankiFile(notes), "text/plain;charset=utf-8");
  }
  return (
    <Page title={text.title} lead={text.lead}>
      {!cards ? (
        error ? (
          <Failed error={error} retry={refetch} />
        ) : (
          <Loading />
        )
      ) : cards.length === 0 ? (
        <Empty action={<ButtonLink href="/">{text.play}</ButtonLink>}>{text.empty}</Empty>
      ) : (
        <>
          <Due cards={cards} />
          <Section
            title={text.all(cards.length)}
            actions={
              <Button small onClick={save}>
                <Download aria-hidden />
                {text.anki}
              </Button>
            }
          >
            <CardList cards={cards} />
          </Section>
          <p className="text-soft text-xs">{text.ankiHelp}</p>
        </>
      )}
    </Page>
  );
}
