import { streamsOf } from "../../platform/http/streams";
import { visitOf } from "../../platform/http/visit";
import { perMinute } from "../../platform/limits";
import type { Module } from "../../platform/module";
import { contextOf } from "./context";
import { followPlayer } from "./live";

export const playersModule: Module = {
  routes(app, platform) {
    app.get("/api/live", { exposeHeadRoute: false }, async (request, reply) => {
      const player = await contextOf(platform, visitOf(platform, request, reply)).findPlayer();
      // This status tells a browser not to reconnect.
      if (!player) return reply.code(204).send();
      await platform.limits.consume(`live ${player.id}`, perMinute(120));
      followPlayer(platform, player.id, streamsOf(platform).open(reply, player.id));
      return reply;
    });
  },
};
