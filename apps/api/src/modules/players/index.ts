export { contextOf } from "./context";
export { ensurePlayer, forgetGuestCookie, renewGuestCookie, requirePlayer } from "./identity";
export { notifyPlayer } from "./live";
export { recount } from "./recount";
export { RECORD_BYTES, type Store, storeFor } from "./storage";
export { settleZone, timeZone, todayOf, zoneOf } from "./zone";
