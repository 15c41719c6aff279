export { countRefusedGuess } from "./refused-guesses";
