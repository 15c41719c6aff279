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
  sameField,
  storeEntry,
  withField,
  FIELDS,
  type Field,
  ENTRY_FORMAT,
} from "./entries";
export { fillIn, isUnknown, typedWord } from "./from-dictionary";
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
export { asWritten, withLikelySource } from "./source";
export { loadCorrected, loadAnswers, loadEntries, loadTags, loadVersion, type Version } from "./versions";
