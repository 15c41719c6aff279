import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { nudgeFor } from "@itsumoji/core/nudge";
import { skipToken, useQuery } from "@tanstack/react-query";
import { api, type Inputs, type Outputs, queryClient, trpc } from "../../platform/api";
import { fetchReader } from "../../platform/definitions";
import type { GameView } from "../../platform/game-view";
import { fetchLesson } from "../../platform/lessons";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";

export type HelpStep = Inputs["coach"]["help"]["step"];
type Given = Outputs["coach"]["helpGiven"];

const NONE: Given = { steps: [] };

const topicKey = (gameId: string) => ["practice-topic", gameId];
const topicOf = async (answer: WordInfo, language: LanguageId) =>
  (await fetchLesson(answer, language)).topic ?? null;

/** The help that a game has had: from the server or, in practice, from the game as it is stored. */
export function useHelpGiven({ id: gameId, practice, assisted, rules, rows }: GameView): Given {
  const { locale } = useSettings();
  const { data } = useQuery({
    ...trpc.coach.helpGiven.queryOptions({ gameId, locale }),
    enabled: assisted && !practice,
  });
  const asked = practice?.help.find(({ step }) => step === "nudge");
  const nudged = asked && practice?.answer;
  const { data: nudge } = useQuery({
    queryKey: ["practice-nudge", gameId, locale],
    queryFn: nudged
      ? async () =>
          nudgeFor(nudged, rules.language, await fetchReader(nudged, rules.language, locale), {
            rows: rows.slice(0, asked.turn - 1),
          })
      : skipToken,
  });
  const { data: topic } = useQuery({
    queryKey: topicKey(gameId),
    queryFn: practice?.help.some(({ step }) => step === "topic")
      ? () => topicOf(practice.answer, rules.language)
      : skipToken,
  });
  return practice ? { steps: [...practice.help], topic, nudge } : (data ?? NONE);
}

/** Takes a step of help. Nothing is shown until the game is marked as assisted. */
export function useTakeHelp({ id: gameId, practice, rules, rows }: GameView) {
  const { locale } = useSettings();
  return useSingleMutation({
    async mutationFn(step: HelpStep) {
      if (practice) {
        const isLacking = step === "topic" && !(await topicOf(practice.answer, rules.language));
        if (isLacking) queryClient.setQueryData(topicKey(gameId), null);
        else practice.takeHelp({ turn: rows.length + 1, step });
        return;
      }
      const given = await api.coach.help.mutate({ gameId, step, locale });
      const queryKey = trpc.coach.helpGiven.queryKey({ gameId, locale });
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, given);
      void queryClient.invalidateQueries({ queryKey: trpc.game.get.queryKey({ gameId }) });
    },
  });
}
