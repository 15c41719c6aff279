export { judgeRefusedGuess } from "./refused-guesses";
