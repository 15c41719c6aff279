import { nudgeFor } from "@itsumoji/core/nudge";
import { useMutation, useQuery } from "@tanstack/react-query";
import { api, type Inputs, type Outputs, queryClient, trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";

export type HelpStep = Inputs["coach"]["help"]["step"];
type Given = Outputs["coach"]["helpGiven"];

const NONE: Given = { steps: [] };

/** The help that a game has had. That of a practice game is remembered only by this page. */
export function useHelpGiven({ id: gameId, practice, assisted }: GameView): Given {
  const { data } = useQuery({
    ...trpc.coach.helpGiven.queryOptions({ gameId }),
    enabled: assisted && !practice,
    gcTime: Infinity,
  });
  return data ?? NONE;
}

/** Takes a step of help. Nothing is shown until the game is marked as assisted. */
export function useTakeHelp(game: GameView, given: Given) {
  const { id: gameId, practice, rows, rules } = game;
  return useMutation({
    async mutationFn(step: HelpStep): Promise<Given> {
      if (!practice) return api.coach.help.mutate({ gameId, step });
      practice.markAssisted();
      return {
        steps: [...given.steps, { turn: rows.length + 1, step }],
        nudge: step === "nudge" ? nudgeFor(practice.answer, rules.language) : given.nudge,
      };
    },
    async onSuccess(now) {
      const queryKey = trpc.coach.helpGiven.queryKey({ gameId });
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, now);
      void queryClient.invalidateQueries({ queryKey: trpc.game.get.queryKey({ gameId }) });
    },
  });
}
