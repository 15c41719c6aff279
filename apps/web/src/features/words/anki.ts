import type { WordInfo } from "@itsumoji/core/game";
import { chooseGlosses, type Reader } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { type Example, type Lesson, type Ruby, readExample } from "@itsumoji/core/lesson";
import { EDRDG_LICENCE, isFromEdrdg } from "../../platform/edrdg";

interface Note extends WordInfo, Reader, Partial<Lesson> {
  readonly language: LanguageId;
  readonly starred?: boolean;
  readonly missed?: boolean;
}

// No note type or column is named, because Anki translates those names. It then maps by position.
const HEADER = [
  "#separator:tab",
  "#html:true",
  "#deck:Itsumoji",
  "#tags column:3",
  "#guid column:4",
];

const CREDIT = `# Japanese dictionary entries are from EDICT, © EDRDG, CC BY-SA 4.0 (${EDRDG_LICENCE})`;

/**
 * Writes as an entity whatever HTML, Anki or a spreadsheet would act on: markup, quotes, a
 * `[sound:…]` tag, and the first character of a comment or a formula.
 */
function asText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[&<>"[]|^[#=+\-@]/g, (it) => `&#${it.charCodeAt(0)};`);
}

const asRuby = (parts: readonly Ruby[]) =>
  parts
    .map(({ text, reading }) =>
      reading ? `<ruby>${asText(text)}<rt>${asText(reading)}</rt></ruby>` : asText(text),
    )
    .join("");

function exampleLines({ text, translation }: Example): string[] {
  const { before, word, after } = readExample(text);
  return [`${asRuby(before)}<b>${asRuby(word)}</b>${asRuby(after)}`, asText(translation)];
}

function lineOf(note: Note): string {
  const { language, word, spellings, starred, missed, level, example } = note;
  const [front = word] = spellings;
  const senses = chooseGlosses(note, note).map(({ text, spelling = front }) =>
    spelling === front ? text : `${spelling}: ${text}`,
  );
  const back = [...(front !== word || senses.length === 0 ? [word] : []), ...senses];
  const tags = [
    `itsumoji::${language}`,
    level && `itsumoji::level${level}`,
    starred && "itsumoji::starred",
    missed && "itsumoji::missed",
  ];
  return [
    asText(front),
    [...back.map(asText), ...(example ? exampleLines(example) : [])].join("<br>"),
    tags.filter(Boolean).join(" "),
    // The same in every export, so that a second import updates notes and doubles none.
    `itsumoji-${language}-${word}`,
  ].join("\t");
}

/** The word book as a text file for Anki's File › Import. */
export function ankiFile(notes: readonly Note[]): string {
  const credit = notes.some(({ language }) => isFromEdrdg(language)) ? [CREDIT] : [];
  return `${[...HEADER, ...credit, ...notes.map(lineOf)].join("\n")}\n`;
}
