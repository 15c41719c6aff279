import { QueryClientProvider } from "@tanstack/react-query";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { queryClient, trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { Others } from "./others";

test("other players' shares are not rounded to everyone or to nobody", () => {
  const game = { id: "game", status: "won", rows: [] } as unknown as GameView;
  const others = { played: 500, won: 499, behind: 1, distribution: {} };
  queryClient.setQueryData(trpc.coach.others.queryKey({ gameId: game.id }), others);
  const html = renderToStaticMarkup(
    createElement(QueryClientProvider, { client: queryClient }, createElement(Others, { game })),
  );
  expect(html.match(/\d+%/g)).toEqual(["99%", "1%"]);
});
