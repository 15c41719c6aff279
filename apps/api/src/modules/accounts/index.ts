export { eraseAccount, eraseGuest } from "./erase";
export { announceChange } from "./events";
export { lockAdmins } from "./sql";
