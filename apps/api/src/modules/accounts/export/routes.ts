import type { FastifyInstance } from "fastify";
import { visitOf } from "../../../platform/http/visit";
import { perHour } from "../../../platform/limits";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { contextOf } from "../../players";
import { exportEverything } from "./everything";
import { exportGames, gamesAsCsv } from "./games";

const FILES = [
  {
    path: "export.json",
    type: "application/json",
    write: async (platform: Platform, playerId: string) =>
      JSON.stringify(await exportEverything(platform, playerId), null, 2),
  },
  {
    path: "games.csv",
    type: "text/csv",
    write: async ({ db }: Platform, playerId: string) =>
      gamesAsCsv(await exportGames(db, playerId)),
  },
];

/** Downloads of a player's own data. Guests have them too. */
export function exportRoutes(app: FastifyInstance, platform: Platform): void {
  for (const { path, type, write } of FILES) {
    app.get(`/api/account/${path}`, async (request, reply) => {
      const context = contextOf(platform, visitOf(platform, request, reply));
      const player = (await context.findPlayer()) ?? refuse("UNAUTHORIZED", "no-player");
      await platform.limits.consume(`export ${player.id}`, perHour(30));
      const file = await write(platform, player.id);
      return reply
        .type(`${type}; charset=utf-8`)
        .header("content-disposition", `attachment; filename="itsumoji-${path}"`)
        .send(file);
    });
  }
}
