import { streamsOf } from "../../platform/http/streams";
import { visitOf } from "../../platform/http/visit";
import { perMinute } from "../../platform/limits";
import type { Module } from "../../platform/module";
import { callersPlace, contextOf } from "./context";
import { followPlayer, groupsOf } from "./live";

export const playersModule: Module = {
  routes(app, platform) {
    app.get("/api/live", { exposeHeadRoute: false }, async (request, reply) => {
      const context = contextOf(platform, visitOf(platform, request, reply));
      const [playerId, place] = await Promise.all([context.findPlayerId(), callersPlace(context)]);
      const followed = [...(playerId ? [{ playerId }] : []), ...(place ? [place] : [])];
      // This status tells a browser not to reconnect.
      if (!followed[0]) return reply.code(204).send();
      await platform.limits.consume(`live ${followed[0].playerId}`, perMinute(120));
      const groups = await Promise.all(followed.map((who) => groupsOf(platform, who)));
      const stream = streamsOf(platform).open(reply, followed[0].playerId);
      for (const [i, who] of followed.entries())
        followPlayer(platform, who, groups[i] ?? [], stream);
      return reply;
    });
  },
};
