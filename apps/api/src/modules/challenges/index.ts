export { describeChallenge } from "./challenges";
