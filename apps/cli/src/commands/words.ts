import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { type Command, Option } from "commander";

export function wordsCommands(program: Command): void {
  const words = program.command("words").description("check and export word lists");
  words
    .command("check")
    .description("read a vocabulary file as the studio would")
    .argument(
      "<file>",
      "text, CSV, TSV, xlsx, JSON, or an Anki deck or text export; - for standard input",
    )
    .addOption(
      new Option("--language <language>", "the words' language")
        .choices(LANGUAGE_IDS)
        .makeOptionMandatory(),
    )
    .option("--length <n>", 'letters in a word, or "any" for 2 to 10', "5")
    .option("--column <name>", "the column of words, by header or number (default: detected)")
    .option("--columns <uses>", "each column's use in order, such as ignore,word,meaning")
    .option("--header <line>", "the header's line, or 0 for none (default: detected)")
    .option("--sheet <n>", "a workbook's sheet, from 1 (default: the one with the most words)")
    .addOption(
      new Option("--direction <way>", "which way the words run (default: detected)").choices([
        "down",
        "across",
      ]),
    )
    .option("--encoding <name>", "the file's encoding, such as Shift_JIS (default: detected)")
    .option("--json", "print {words, entries, rejected, unused, otherLanguage}")
    .action(async (file, options) => (await import("../words/check")).checkWords(file, options));
  words
    .command("export")
    .description("print a built-in list, one word a line")
    .requiredOption("--list <id>", "a built-in list, such as ja or en")
    .addOption(
      new Option("--role <role>", "only answers, or only the other guesses").choices([
        "answer",
        "guess",
      ]),
    )
    .option("--json", "print [{word, role, spellings, meanings, romaji?, definition?: {en, ja}}]")
    .action(async (options) => (await import("../words/export")).exportWords(options));
}
