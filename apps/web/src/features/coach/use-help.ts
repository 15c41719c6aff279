import { nudgeFor } from "@itsumoji/core/nudge";
import { useQuery } from "@tanstack/react-query";
import { api, type Inputs, type Outputs, queryClient, trpc } from "../../platform/api";
import { fetchReader } from "../../platform/definitions";
import type { GameView } from "../../platform/game-view";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";

export type HelpStep = Inputs["coach"]["help"]["step"];
type Given = Outputs["coach"]["helpGiven"];

const NONE: Given = { steps: [] };

/** The help that a game has had. That of a practice game is remembered only by this page. */
export function useHelpGiven({ id: gameId, practice, assisted }: GameView): Given {
  const { locale } = useSettings();
  const { data } = useQuery({
    ...trpc.coach.helpGiven.queryOptions({ gameId, locale }),
    enabled: assisted && !practice,
    gcTime: Infinity,
  });
  return data ?? NONE;
}

/** Takes a step of help. Nothing is shown until the game is marked as assisted. */
export function useTakeHelp(game: GameView, given: Given) {
  const { id: gameId, practice, rows, rules } = game;
  const { locale } = useSettings();
  return useSingleMutation({
    async mutationFn(step: HelpStep): Promise<Given> {
      if (!practice) return api.coach.help.mutate({ gameId, step, locale });
      practice.markAssisted();
      const steps = [...given.steps, { turn: rows.length + 1, step }];
      if (step !== "nudge") return { ...given, steps };
      const reader = await fetchReader(practice.answer, rules.language, locale);
      return { steps, nudge: nudgeFor(practice.answer, rules.language, reader) };
    },
    async onSuccess(now) {
      const queryKey = trpc.coach.helpGiven.queryKey({ gameId, locale });
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, now);
      void queryClient.invalidateQueries({ queryKey: trpc.game.get.queryKey({ gameId }) });
    },
  });
}
