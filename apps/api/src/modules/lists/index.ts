export {
  createList,
  findOpenList,
  listId,
  openList,
  openPlayedList,
  type PublishedList,
  playersLists,
} from "./lists";
export { type PackedVersion, packVersion } from "./pack";
export { loadAnswers, loadVersion, type Version } from "./versions";
