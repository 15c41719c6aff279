export { ChallengesPage as default } from "../../features/challenges/challenges-page";
