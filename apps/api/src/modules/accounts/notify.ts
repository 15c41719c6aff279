import type { Platform } from "../../platform/platform";

export const notifyPlayer = ({ signals }: Platform, playerId: string, change: "account") =>
  signals.publish(`player:${playerId}:${change}`);
