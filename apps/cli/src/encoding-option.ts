import { ENCODINGS, encodingNamed } from "@itsumoji/core/decode";
import { InputError } from "./input-error";

/** The value of `--encoding`, checked. */
export function readEncoding(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const encoding = encodingNamed(name);
  if (encoding) return encoding;
  throw new InputError(`--encoding must be one such as ${ENCODINGS.join(", ")}, not "${name}"`);
}
