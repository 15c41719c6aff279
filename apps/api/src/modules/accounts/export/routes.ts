import { finished, Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { visitOf } from "../../../platform/http/visit";
import { Lanes } from "../../../platform/lanes";
import { perHour } from "../../../platform/limits";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { contextOf } from "../../players";
import { exportEverything } from "./everything";
import { gamesAsCsv } from "./games";

const DOWNLOADS_WAITING = 1;

const FILES = [
  { path: "export.json", type: "application/json", write: exportEverything },
  {
    path: "games.csv",
    type: "text/csv",
    write: gamesAsCsv,
  },
];

/** Downloads of a player's own data. Guests have them too. */
export function exportRoutes(app: FastifyInstance, platform: Platform): void {
  // A player's downloads go one after another.
  const downloads = new Lanes(DOWNLOADS_WAITING);
  for (const { path, type, write } of FILES) {
    app.get(`/api/account/${path}`, async (request, reply) => {
      const context = contextOf(platform, visitOf(platform, request, reply));
      const player = (await context.findPlayer()) ?? refuse("UNAUTHORIZED", "no-player");
      await platform.limits.consume(`export ${player.id}`, perHour(30));
      finished(reply.raw, await downloads.enter(player.id, 1));
      const by = { playerId: player.id, address: context.visit.address };
      return reply
        .type(`${type}; charset=utf-8`)
        .header("content-disposition", `attachment; filename="itsumoji-${path}"`)
        .send(Readable.from(write(platform, by), { objectMode: false }));
    });
  }
}
