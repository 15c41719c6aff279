"use client";

import { answerLengths, type ListFile } from "@itsumoji/core/game";
import { weightsPath } from "@itsumoji/core/likelihood";
import { HOME_LISTS } from "@itsumoji/core/site";
import { useEffect } from "react";
import { queryClient } from "../../platform/api";
import { listFileUrl, listOptions } from "../../platform/lists";
import { dictionaryUrl } from "../../platform/puzzle-words";

/** The game on the screen has the network to itself first. */
const HEAD_START_MS = 3000;

const keep = async (url: string) => (await fetch(url)).blob();

async function keepEachLength({ language, answers, dictionaries = {} }: ListFile): Promise<void> {
  for (const id of Object.values(dictionaries)) await keep(dictionaryUrl(id));
  for (const length of answerLengths(answers)) await keep(weightsPath(language, length));
}

async function prepare(lists: string[]): Promise<void> {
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
    if (length === "any") await keepEachLength(await (await fetch(url)).json());
    else for (const it of [weightsPath(language, length), url]) await keep(it);
  }
}

/** Installs the service worker, and fetches what practice and the solver need with no network. */
export function OfflineSupport({ list }: { list: string }) {
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    // A failure leaves the site as it is without a worker, and the next visit tries again.
    const timer = setTimeout(
      () => prepare([...new Set([...HOME_LISTS, list])]).catch(() => undefined),
      HEAD_START_MS,
    );
    return () => clearTimeout(timer);
  }, [list]);
  return null;
}
