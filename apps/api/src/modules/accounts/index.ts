export { announceChange } from "./events";
