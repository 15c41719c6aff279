"use client";

import { useRouter } from "next/navigation";
import type { ComponentType } from "react";
import type { RecallProps } from "../../platform/recall";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";
import { useBook } from "./book";
import { Session } from "./session";
import { useWordsText } from "./text";
import { UnsentRatings } from "./unsent-ratings";

/** Plays every word of the book that is due. */
export function WordPractice({ Game }: { Game: ComponentType<RecallProps> }) {
  const text = useWordsText();
  const router = useRouter();
  const { cards, today, error, retry } = useBook();
  if (!cards)
    return (
      <Page title={text.title}>
        <Pending error={error} retry={retry} />
      </Page>
    );
  return (
    <Session
      title={text.title}
      due={cards.filter((card) => card.dueDay <= today)}
      done={cards.filter((card) => card.lastDay === today && card.dueDay > today).length}
      Game={Game}
      onLeave={() => router.push("/words")}
    >
      <Page title={text.title}>
        <Empty action={<ButtonLink href="/words">{text.toBook}</ButtonLink>}>{text.done}</Empty>
        <UnsentRatings />
      </Page>
    </Session>
  );
}
