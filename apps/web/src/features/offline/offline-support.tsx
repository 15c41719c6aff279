"use client";

import { answerLengths, type ListFile } from "@itsumoji/core/game";
import { definitionsPath } from "@itsumoji/core/gloss";
import { isInKana, type LanguageId } from "@itsumoji/core/language";
import { KANJI_PATH, lessonsPath } from "@itsumoji/core/lesson";
import { weightsPath } from "@itsumoji/core/likelihood";
import { HOME_LISTS, type Locale } from "@itsumoji/core/site";
import { useEffect } from "react";
import { queryClient } from "../../platform/api";
import { listFileUrl, listOptions } from "../../platform/lists";
import { dictionaryUrl } from "../../platform/puzzle-words";
import { useSettings } from "../../platform/settings";
import { bookOptions } from "../../platform/word-book";

/** The game on the screen has the network to itself first. */
const HEAD_START_MS = 3000;

const keep = async (url: string) => (await fetch(url)).blob();

/** What the words of one length have, in whichever list they are. */
async function keepShared(language: LanguageId, length: number, locale: Locale): Promise<void> {
  await keep(weightsPath(language, length));
  await keep(definitionsPath(language, locale));
}

async function keepEachLength(file: ListFile, locale: Locale): Promise<void> {
  const { language, answers, dictionaries = {} } = file;
  for (const id of Object.values(dictionaries)) await keep(dictionaryUrl(id));
  for (const length of answerLengths(answers)) await keepShared(language, length, locale);
}

/** A learner's day needs their book, their list's lessons, and the kanji of its cards. */
async function keepCourse(id: string): Promise<void> {
  await queryClient.fetchQuery({ ...bookOptions(), staleTime: 60_000 });
  const { version } = await queryClient.fetchQuery({ ...listOptions(id), staleTime: 60_000 });
  const { language, answers }: ListFile = await (await fetch(listFileUrl(id, version))).json();
  for (const length of answerLengths(answers)) await keep(lessonsPath(language, length));
  if (isInKana(language)) await keep(KANJI_PATH);
}

async function prepare(lists: string[], learning: string, locale: Locale): Promise<void> {
  const workers = navigator.serviceWorker;
  await workers.register("/sw.js");
  const { active } = await workers.ready;
  // Lists are cached as they pass through the worker, so it must have taken over this page.
  if (!workers.controller)
    await new Promise((resolve) =>
      workers.addEventListener("controllerchange", resolve, { once: true }),
    );
  if (learning) await keepCourse(learning).catch(() => undefined);
  for (const id of lists) {
    const { version, language, length } = await queryClient.fetchQuery({
      ...listOptions(id),
      staleTime: 60_000,
    });
    active?.postMessage({ keepList: id });
    const url = listFileUrl(id, version);
    if (length === "any") await keepEachLength(await (await fetch(url)).json(), locale);
    else await keepShared(language, length, locale).then(() => keep(url));
  }
}

/** Installs the service worker, and fetches what practice, learning and the solver need with no network. */
export function OfflineSupport({ list }: { list: string }) {
  const { locale, learning } = useSettings();
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    // A failure leaves the site as it is without a worker, and the next visit tries again.
    const timer = setTimeout(
      () => prepare([...new Set([...HOME_LISTS, list])], learning, locale).catch(() => undefined),
      HEAD_START_MS,
    );
    return () => clearTimeout(timer);
  }, [list, learning, locale]);
  return null;
}
