export {
  createList,
  findOpenList,
  listId,
  openList,
  openPlayedList,
  type PublishedList,
  playersLists,
} from "./lists";
export { type PackedVersion, packVersion, unpackEntries } from "./pack";
export { loadAnswers, loadEntries, loadVersion, type Version } from "./versions";
