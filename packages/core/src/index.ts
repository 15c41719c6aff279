export { getDailyWord } from "./calendar/daily-word";
export { checkGuess, type LetterResult, type Mark } from "./game/marks";
