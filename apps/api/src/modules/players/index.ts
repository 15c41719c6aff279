export { contextOf } from "./context";
export { ensurePlayer, forgetGuestCookie, renewGuestCookie, requirePlayer } from "./identity";
export { notifyPlayer } from "./live";
export { recount } from "./recount";
export { settleZone, timeZone, todayOf, zoneOf } from "./zone";
