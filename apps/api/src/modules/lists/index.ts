export { storeDictionaries } from "./dictionaries";
export {
  type ListShape,
  listLength,
  listRules,
  openEntry,
  role,
  rulesOf,
  type StoredEntry,
  sameEntry,
  sameRules,
  sameTexts,
  storeEntry,
  TEXT_FIELDS,
} from "./entries";
export { fillIn, isUnknown, typedWord, withSource } from "./from-dictionary";
export {
  createList,
  findOpenList,
  listId,
  openList,
  openPlayedList,
  type PublishedList,
  playersLists,
  type Shaped,
  shaped,
} from "./lists";
export { type PackedVersion, packVersion, unpackEntries, type VersionHead } from "./pack";
export { loadAnswers, loadEntries, loadTags, loadVersion, type Version } from "./versions";
