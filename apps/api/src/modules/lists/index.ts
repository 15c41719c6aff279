export { type ListShape, role, sameEntry } from "./entries";
export { fillIn, typedWord } from "./from-dictionary";
export {
  createList,
  findOpenList,
  listId,
  openList,
  openPlayedList,
  type PublishedList,
  playersLists,
} from "./lists";
export { type PackedVersion, packVersion, unpackEntries, type VersionHead } from "./pack";
export { loadAnswers, loadVersion, type Version } from "./versions";
