export { storeDictionaries } from "./dictionaries";
export {
  ENTRY_FORMAT,
  FIELDS,
  type Field,
  type ListShape,
  listLength,
  listRules,
  openEntry,
  role,
  rulesOf,
  type StoredEntry,
  sameEntry,
  sameField,
  sameRules,
  storeEntry,
  withField,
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
export {
  loadAnswers,
  loadCorrected,
  loadEntries,
  loadTags,
  loadVersion,
  type Version,
} from "./versions";
