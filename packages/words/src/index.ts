export { type Dictionary, dictionary, findWord, hasDictionary } from "./dictionary";
export {
  type BuiltInList,
  type BuiltInListId,
  builtInLists,
  findBuiltInList,
  listAnswers,
  listHash,
  listWords,
} from "./lists";
export { isName, ownListGuesses } from "./look-ups";
export { isOffensive } from "./offensive";
export { findAbuse } from "./screening";
