import { builtInLists, findBuiltInList } from "@itsumoji/words";
import { InputError } from "./input-error";

/** The list that `--list` names. */
export function builtInList(id: string) {
  const list = findBuiltInList(id);
  if (list) return list;
  const known = builtInLists.map((it) => it.id).join(", ");
  throw new InputError(`there is no built-in list "${id}". The lists are ${known}`);
}
