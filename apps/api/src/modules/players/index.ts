export { callersPlace, contextOf } from "./context";
export { apartCookie, earlierCookie, pupilCookie, renewGuestCookie } from "./cookies";
export {
  ensurePlayer,
  findGuest,
  newGuest,
  playerOfUser,
  requirePlayer,
  setGuest,
} from "./identity";
export { notifyGroup, notifyPlayer } from "./live";
export { mergeGuest } from "./merge";
export { groupsOfList, listsOfGroup, placeByCode } from "./pupil";
export { recount } from "./recount";
export { lockPlayers } from "./sql";
export { settleZone, timeZone, todayOf, zoneOf } from "./zone";
