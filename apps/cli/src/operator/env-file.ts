import { InputError } from "../input-error";

const BLANK_OR_COMMENT = /[^\S\n]*(?:#[^\n]*)?(?:\n|$)/y;
const NAME = /[^\S\n]*(?:export[^\S\n]+)?([\w.-]+)[^\S\n]*=[^\S\n]*/y;
const QUOTED = /(["'`])((?:(?!\1).)*)\1[^\S\n]*(?:#[^\n]*)?(?:\n|$)/sy;
const BARE = /([^#\n]*)[^\n]*\n?/y;

/**
 * Reads the text of a `.env` file. Node 20's `parseEnv` silently loses a setting that follows a
 * line of spaces or an indented comment, and takes the `\n` of `"C:\new"` for a line break.
 */
export function readEnvFile(content: string): Map<string, string> {
  const text = content.replace(/\r\n?/g, "\n");
  const settings = new Map<string, string>();
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  while (at < text.length) {
    if (take(BLANK_OR_COMMENT)) continue;
    const name = take(NAME)?.[1];
    if (name === undefined) {
      // The line itself is not shown, since it may hold a password.
      const line = text.slice(0, at).split("\n").length;
      throw new InputError(`.env, line ${line}: write NAME=value, or begin a comment with #`);
    }
    settings.set(name, take(QUOTED)?.[2] ?? take(BARE)?.[1]?.trim() ?? "");
  }
  return settings;
}
