"use client";

import { answerLengths, type ListFile } from "@itsumoji/core/game";
import { definitionsPath } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { weightsPath } from "@itsumoji/core/likelihood";
import { HOME_LISTS, type Locale } from "@itsumoji/core/site";
import { useEffect } from "react";
import { queryClient } from "../../platform/api";
import { listFileUrl, listOptions } from "../../platform/lists";
import { dictionaryUrl } from "../../platform/puzzle-words";
import { useSettings } from "../../platform/settings";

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

async function prepare(lists: string[], locale: Locale): Promise<void> {
  const workers = navigator.serviceWorker;
  await workers.register("/sw.js");
  const { active } = await workers.ready;
  // Lists are cached as they pass through the worker, so it must have taken over this page.
  if (!workers.controller)
    await new Promise((resolve) =>
      workers.addEventListener("controllerchange", resolve, { once: true }),
    );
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

/** Installs the service worker, and fetches what practice and the solver need with no network. */
export function OfflineSupport({ list }: { list: string }) {
  const { locale } = useSettings();
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    // A failure leaves the site as it is without a worker, and the next visit tries again.
    const timer = setTimeout(
      () => prepare([...new Set([...HOME_LISTS, list])], locale).catch(() => undefined),
      HEAD_START_MS,
    );
    return () => clearTimeout(timer);
  }, [list, locale]);
  return null;
}
