import type { WordInfo } from "@itsumoji/core/game";

interface Note extends WordInfo {
  readonly language: string;
  readonly starred: boolean;
  readonly missed: boolean;
}

// No note type is named, because Anki translates the name of its basic one.
const HEADER = [
  "#separator:tab",
  "#html:true",
  "#deck:Itsumoji",
  "#columns:Front\tBack\tTags\tGUID",
  "#tags column:3",
  "#guid column:4",
];

/**
 * Writes as an entity whatever HTML, Anki or a spreadsheet would act on: markup, quotes, a
 * `[sound:…]` tag, and the first character of a comment or a formula.
 */
function asText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[&<>"[]|^[#=+\-@]/g, (it) => `&#${it.charCodeAt(0)};`);
}

function lineOf({ language, word, spellings, meanings, starred, missed }: Note): string {
  const [front = word] = spellings;
  const isPaired = spellings.length === meanings.length;
  const senses = meanings.map((it, i) => (isPaired && i > 0 ? `${spellings[i]}: ${it}` : it));
  const back = [...(front !== word || senses.length === 0 ? [word] : []), ...senses];
  const tags = [
    `itsumoji::${language}`,
    starred && "itsumoji::starred",
    missed && "itsumoji::missed",
  ];
  return [
    asText(front),
    back.map(asText).join("<br>"),
    tags.filter(Boolean).join(" "),
    // The same in every export, so that a second import updates notes and doubles none.
    `itsumoji-${language}-${word}`,
  ].join("\t");
}

/** The word book as a text file for Anki's File › Import. */
export function ankiFile(notes: readonly Note[]): string {
  return `${[...HEADER, ...notes.map(lineOf)].join("\n")}\n`;
}
