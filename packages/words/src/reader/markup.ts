const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }),
);

/** Drops half an emoji, which is left where a program cut text short. It is not valid text. */
export const withoutHalves = (text: string) => text.replace(/\p{Cs}/gu, "");

export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(#x[\da-f]{1,6}|#\d{1,7}|[a-z]{2,4});/gi, (whole, name: string) => {
    if (!name.startsWith("#")) return ENTITIES.get(name) ?? whole;
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** `<something>` alone is not markup. */
export const looksLikeHtml = (text: string) =>
  /<\/[a-z]|<(?:br|img)\b|&#?\w+;|\[sound:/i.test(text);

/** Whether records came from a web page or from cards, going by the tags that lay them out. */
export const areHtml = (records: readonly string[]) =>
  records.filter((it) => /<(?:style|div|span|br)\b/i.test(it)).length * 2 >= records.length;

export const withoutSounds = (text: string) => text.replace(/\[sound:[^[\]]*\]/g, "");

/** The text of an Anki field. Ruby becomes Anki's own furigana: ` 宿題[しゅくだい]`. */
export function htmlToText(html: string): string {
  if (!/[<&{]|\[sound:/.test(html)) return html;
  const text = withoutSounds(html)
    .replace(/<(style|script)\b[\s\S]*?(?:<\/\1\s*>|$)|<!--[\s\S]*?(?:-->|$)/gi, "")
    .replace(/<rp>[^<]*<\/rp>/gi, "")
    .replace(/<rt\b[^<>]*>([^<]*)<\/rt>/gi, "[$1]")
    .replace(/<\/?(?:br|hr|div|p|li|t[rdh]|d[td]|h\d)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g, "$1");
  return withoutHalves(decodeEntities(text)).trim();
}
