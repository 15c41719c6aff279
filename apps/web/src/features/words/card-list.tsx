"use client";

import type { Day } from "@itsumoji/core/calendar";
import { fold, languages } from "@itsumoji/core/language";
import { isSkipped } from "@itsumoji/core/learning";
import { headwordOf } from "@itsumoji/core/phrase";
import { Trash2 } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { api } from "../../platform/api";
import { useGlossesOf } from "../../platform/definitions";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button, IconButton } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Empty, ErrorNotice } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { type Card, useDateText } from "./book";
import { SpeakButton } from "./speak-button";
import { refreshBook, StarButton } from "./star-button";
import { useWordsText } from "./text";

const PAGE = 30;

function Removal({ card: { language, word }, onClose }: { card: Card; onClose(): void }) {
  const text = useWordsText();
  const remove = useSingleMutation({
    mutationFn: () => api.wordbook.remove.mutate({ language, word }),
    onSuccess: () => refreshBook().then(onClose),
  });
  return (
    <Dialog title={text.remove(word)} onClose={onClose}>
      <p className="text-sm">{text.confirmRemove}</p>
      <ErrorNotice error={remove.error} />
      <Button variant="danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
        {text.removeIt}
      </Button>
    </Dialog>
  );
}

function useMatching(cards: readonly Card[], typed: string): readonly Card[] {
  const glossesOf = useGlossesOf(typed ? cards : []);
  const text = fold(typed);
  if (!text) return cards;
  const readings = [languages.ja.read(typed), ...(languages.ja.readings?.(typed) ?? [])];
  const textOf = (card: Card) =>
    fold([card.word, ...card.spellings, ...glossesOf(card).map((it) => it.text)].join("\n"));
  return cards.filter(
    (card) => readings.some((kana) => card.word.includes(kana)) || textOf(card).includes(text),
  );
}

/** The book's words, with search by kana, romaji, spelling, meaning or definition. */
export function CardList({ cards, today }: { cards: readonly Card[]; today: Day }) {
  const text = useWordsText();
  const dateText = useDateText();
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const [removing, setRemoving] = useState<Card>();
  const found = useMatching(cards, useDeferredValue(search));
  return (
    <>
      <input
        type="search"
        className="input"
        aria-label={text.search}
        placeholder={text.search}
        maxLength={100}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {found.length === 0 && <Empty>{text.noMatch}</Empty>}
      <ul className="divide-y">
        {found.slice(0, shown).map((card) => (
          <li key={card.language + card.word} data-card={card.word} className="pt-3 pb-1">
            <WordDetails info={card} language={card.language} />
            <div className="-mr-2 flex items-center">
              <p className="flex flex-1 flex-wrap gap-1">
                <span className="badge">
                  {isSkipped(card) && card.dueDay > today
                    ? text.known
                    : card.dueDay <= today
                      ? text.dueNow
                      : text.dueOn(dateText(card.dueDay))}
                </span>
                {card.missed && <span className="badge">{text.missed}</span>}
              </p>
              <SpeakButton {...card} />
              {card.listId && <StarButton starred={false} {...card} list={{ id: card.listId }} />}
              <IconButton
                icon={Trash2}
                label={text.remove(headwordOf(card))}
                onClick={() => setRemoving(card)}
              />
            </div>
          </li>
        ))}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{text.more}</Button>}
      {removing && <Removal card={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
