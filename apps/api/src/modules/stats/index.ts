export { dailyRecord } from "./figures";
