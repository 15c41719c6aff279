import { writeCsv } from "@itsumoji/words/reader";

/** How a game went, in an export. */
export const RESULT_NAMES = {
  en: { won: "Solved", lost: "Missed", playing: "Unfinished", absent: "Not played" },
  ja: { won: "正解", lost: "不正解", playing: "途中", absent: "未プレイ" },
};

/** The byte-order mark stays in the text: Excel needs it. */
export const csvText = (rows: string[][]): string =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(writeCsv(rows));
