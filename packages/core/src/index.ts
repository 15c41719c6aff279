export { getDailyWord } from "./calendar/daily-word";
export { type CheckOptions, checkGuess, type LetterResult, type Mark } from "./game/marks";
