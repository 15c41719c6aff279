export { eraseAccount, eraseGuest } from "./erase";
export { announceChange } from "./events";
