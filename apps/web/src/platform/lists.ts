import type { ListFile, PuzzleShape } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { findBuiltInList, ONE_LENGTH_LISTS } from "@itsumoji/core/site";
import { queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import { api, BadResponse, isTemporary, type Outputs, queryClient, trpc } from "./api";
import { patiently, SLOW_MS, within } from "./patience";
import { changeSettings, chosenSettings, useSettings } from "./settings";
import { stored } from "./storage";

export type ListSummary = Outputs["lists"]["get"];
export type ListShape = PuzzleShape;

/** Lets a built-in list's board and keys be drawn before the server has answered. */
export const BUILT_IN_SHAPES: ReadonlyMap<string, ListShape> = new Map(
  ONE_LENGTH_LISTS.map(({ id, language, length, maxGuesses }) => [
    id,
    { language, length, maxGuesses },
  ]),
);

/** Names a list: a built-in one in the player's language, any other as its curator did. */
export function useListName(): (list: { id: string; name?: string }) => string {
  const { locale } = useSettings();
  return ({ id, name }) => findBuiltInList(id)?.names[locale] ?? name ?? "";
}

/** Someone who has never picked a list from the menu has chosen the one whose daily they play. */
export function chooseListByPlaying(id: string): void {
  const isPublic = queryClient.getQueryData(trpc.lists.all.queryKey())?.some((it) => it.id === id);
  if (!chosenSettings.get()?.list && (isPublic || findBuiltInList(id)))
    changeSettings({ list: id });
}

export const seenList = (id: string) =>
  stored<ListSummary>(`list.${id}`, (list) => Number.isInteger(list.version));

/** A wipe or a restore of the database can give a version's number to other words. */
function forgetReplacedWords({ id, version, publishedAt }: ListSummary): void {
  const known = queryClient.getQueryData<ListSummary>(["list", id]);
  if (!known || version > known.version || publishedAt === known.publishedAt) return;
  for (const name of ["list-file", "puzzle-words"])
    void queryClient.resetQueries({ queryKey: [name, id] });
}

/** The list as the server has it now or, if that is away, as this browser last saw it. */
async function fetchSummary(id: string): Promise<ListSummary> {
  const seen = seenList(id).get();
  const asked = api.lists.get.query({ list: id });
  try {
    const list = await (seen ? within(SLOW_MS, asked) : asked);
    seenList(id).set(list);
    forgetReplacedWords(list);
    return list;
  } catch (error) {
    if (seen && isTemporary(error)) return seen;
    throw error;
  }
}

export const listOptions = (id: string) =>
  queryOptions({ queryKey: ["list", id], queryFn: () => fetchSummary(id) });

/** The public lists, once the server has named them. */
export const usePublishedLists = () =>
  useQuery({ ...trpc.lists.all.queryOptions(), staleTime: 60_000 }).data;

export const listFileUrl = (id: string, version: number) =>
  `/lists/${encodeURIComponent(id)}/${version}.json`;

export async function fetchFile<T>(url: string, cache?: RequestCache): Promise<T> {
  const response = await patiently((signal) => fetch(url, { signal, cache }));
  if (!response.ok) throw new BadResponse(response.status);
  return response.json();
}

/** A version of a list. A page fetches it once, and checks even a copy that was sent as immutable. */
export const listFileOptions = (id: string, version: number | undefined) =>
  queryOptions({
    queryKey: ["list-file", id, version],
    queryFn:
      version === undefined
        ? skipToken
        : () => fetchFile<ListFile>(listFileUrl(id, version), "no-cache"),
    staleTime: "static",
    structuralSharing: false,
  });

export function useLanguageNames(): Record<LanguageId, string> {
  const { locale } = useSettings();
  return { ja: languages.ja.names[locale], en: languages.en.names[locale] };
}
