export { ensurePlayer, findPlayer, type Player, renewGuestCookie } from "./identity";
export { notifyPlayer } from "./live";
export { recount } from "./recount";
export { settleZone, timeZone, todayOf } from "./zone";
