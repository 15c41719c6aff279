import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readWords } from "./read-words";

const read = async (text, options = {}) =>
  await readWords(typeof text === "string" ? Buffer.from(text) : text, {
    language: "ja",
    length: 5,
    ...options,
  });
const words = async (text, options = {}) =>
  (await read(text, options)).words.map(({ word }) => word);
const entries = async (text, options = {}) =>
  (await read(text, options)).words.map(({ word, spellings, meanings }) => [
    word,
    spellings.join("|"),
    meanings.join("|"),
  ]);
const refusals = async (text, options = {}) =>
  (await read(text, options)).refused.map(({ line, reason }) => [line, reason]);
const en = { language: "en" };

const HOMEWORK = ["しゅくだい", "宿題", "homework"];
const STUDY = ["べんきょう", "勉強", "study"];

describe("a cell", async () => {
  test.each([
    ["宿題[しゅくだい]", "しゅくだい", "宿題"],
    ["宿題（しゅくだい）", "しゅくだい", "宿題"],
    ["しゅくだい【宿題】", "しゅくだい", "宿題"],
    ["宿題 しゅくだい", "しゅくだい", "宿題"],
    ["宿題／しゅくだい", "しゅくだい", "宿題"],
    ["贈[おく]り 物[もの]", "おくりもの", "贈り物"],
    ["贈り物(おくりもの)", "おくりもの", "贈り物"],
    ["お 金[かね] 持[も]ち", "おかねもち", "お金持ち"],
    ["お金持ち(おかねもち)", "おかねもち", "お金持ち"],
    ["考[かんが]える", "かんがえる", "考える"],
    ["ご主人[しゅじん]", "ごしゅじん", "ご主人"],
    ["<ruby>宿題<rp>(</rp><rt>しゅくだい</rt><rp>)</rp></ruby>", "しゅくだい", "宿題"],
    ["なまビール", "なまびーる", "なまビール"],
    ["ﾊﾝﾊﾞｰｸﾞ", "はんばーぐ", "ハンバーグ"],
    ["ありか゛とう", "ありがとう", ""],
    ["すみません (かん)", "すみません", ""],
    ["べんきょう（する）", "べんきょう", ""],
    ["「ありがとう」", "ありがとう", ""],
    ["1. ありがとう。", "ありがとう", ""],
  ])("%s is %s", async (cell, word, spelling) => {
    expect(await entries(`reading,meaning\n"${cell}",x`)).toEqual([[word, spelling, "x"]]);
  });

  test.each([
    ["～かいぎしつ", "affix"],
    ["いくら～ても", "pattern"],
    ["宿題帳面", "no-reading"],
    ["猛勉(する)", "no-reading"],
    ["house", "other-script"],
    ["3にんぐみ", "digit"],
    ["た-べものだ", "not-letters"],
    ["ねこ ひとつ", "spaced"],
    ["ねこ", "wrong-length"],
    ["", "no-word"],
  ])("%s is refused as %s", async (cell, reason) => {
    expect(await refusals(`reading,meaning\nありがとう,thanks\n${cell},x`)).toEqual([[3, reason]]);
  });

  test("with several readings gives each its own spelling, and refuses the rest one by one", async () => {
    const file = "kanji,kana\n会場; 階; 教会,かいじょう; かい; きょうかい";
    expect(await entries(file)).toEqual([
      ["かいじょう", "会場", ""],
      ["きょうかい", "教会", ""],
    ]);
    expect((await read(file)).refused).toEqual([{ line: 2, text: "かい", reason: "wrong-length" }]);
  });

  test("with no reading, or swapped with it, takes the kana beside it", async () => {
    const file = "expression,reading\nありがとう,\nくださった,下さった\n宿題,しゅくだい";
    expect((await entries(file)).map(([word, spelling]) => word + spelling)).toEqual([
      "ありがとう",
      "くださった下さった",
      "しゅくだい宿題",
    ]);
  });

  test("in English folds capitals and width, and names what it refuses", async () => {
    const file = "CRANE\nｓｌａｔｅ\ntrace (v.)\nat it\ncafés\n-ation";
    expect(await words(file, en)).toEqual(["crane", "slate", "trace"]);
    expect(await refusals(file, en)).toEqual([
      [4, "wrong-length"],
      [5, "accent"],
      [6, "affix"],
    ]);
  });
});

describe("a file", async () => {
  test.each(
    Object.entries({
      "with no header": "宿題,しゅくだい,homework\n勉強,べんきょう,study",
      "with Japanese headers":
        "番号,意味,読み方,漢字\n1,homework,しゅくだい,宿題\n2,study,べんきょう,勉強",
      "with a title":
        "Lesson 3, words\n\nword;reading;meaning\n宿題;しゅくだい;homework\n;;\n勉強;べんきょう;study",
      "with Excel's sep line":
        "sep=;\nkanji;kana;english\n宿題;しゅくだい;homework\n勉強;べんきょう;study\n",
      "with old Mac line ends": "宿題\tしゅくだい\thomework\r勉強\tべんきょう\tstudy\r",
      "split by spaces": "宿題　しゅくだい　homework\n勉強 べんきょう study",
      "as a glossary": "宿題（しゅくだい）：homework\n勉強（べんきょう） - study",
      "in Markdown":
        "| Kanji | Kana | Meaning |\n|---|---|---|\n| 宿題 | しゅくだい | homework |\n| 勉強 | べんきょう | study |",
      "from Anki":
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nN5\t宿題[しゅくだい]\t<b>homework</b>[sound:a.mp3]\tx\nN5\t勉強[べんきょう]\t<div>study&nbsp;</div>\ty",
      "from Anki, with ids and a note type":
        "#separator:tab\n#guid column:1\n#notetype column:2\nkQz\tBasic\t宿題[しゅくだい]\thomework\nwPx\tBasic\t勉強[べんきょう]\tstudy",
      "of flash cards": "宿題\tしゅくだい<br>homework\n勉強\tべんきょう study",
      "with furigana before a space": "宿題[しゅくだい] homework\n勉強 [べんきょう] /study/",
      "of JSON objects":
        '{"title":"N5","words":[{"kana":"しゅくだい","kanji":"宿題","meanings":["homework"]},{"Meanings":"study","kanji":"勉強","kana":"べんきょう"},]}',
      "of JSON arrays": '[["宿題","しゅくだい","homework"],["勉強","べんきょう","study"]]',
      "of JSON Lines":
        '{"word":"宿題[しゅくだい]","meaning":"homework"}\n{"word":"勉強[べんきょう]","meaning":"study"}',
      "that is a JSON map": '{"宿題[しゅくだい]":"homework","勉強[べんきょう]":"study"}',
      "side by side":
        "漢字,読み,意味,,漢字,読み,意味\n宿題,しゅくだい,homework,,勉強,べんきょう,study",
      "side by side, with one more column":
        "読み1,意味1,備考,読み2,意味2\n宿題[しゅくだい],homework,x,勉強[べんきょう],study",
      "from Anki, saved again by a spreadsheet":
        "#separator:tab,,\n#html:true,,\n宿題,しゅくだい,homework\n勉強,べんきょう,study",
      "side by side with no header": "1,宿題,しゅくだい,homework,2,勉強,べんきょう,study",
      "of a deck that gives the reading twice":
        "宿題\t宿題[しゅくだい]\tしゅくだい\thomework\n勉強\t勉強[べんきょう]\tべんきょう\tstudy",
      "with sounds and pictures":
        "宿題\tしゅくだい\t[sound:ab.mp3]\t<img src=ab.png>\thomework\n勉強\tべんきょう\t[sound:cd.mp3]\t<img src=cd.png>\tstudy",
      "of cards on one line": "宿題[しゅくだい],homework;勉強[べんきょう],study;",
      "of cards with the reading in brackets":
        "宿題\t(しゅくだい) homework\n勉強\t（べんきょう）study",
      "with half an emoji":
        '{"宿題[しゅくだい]":"homework\\ud83d","勉強[べんきょう]":"\\ude00study"}',
      "in romaji": "kanji,romaji,meaning\n宿題,shukudai,homework\n勉強,benkyō,study",
    }),
  )("%s reads like a clean one", async (_, file) => {
    expect(await entries(file)).toEqual([HOMEWORK, STUDY]);
  });

  test("in an encoding that is not detected is read once that is named", async () => {
    const file = iconv.encode("crane,a bird’s name\nnaive,naïve", "windows-1252");
    await expect(read(file, en)).rejects.toThrow("Name the right encoding");
    const named = await entries(file, { ...en, encoding: "Windows-1252" });
    expect(named.map((entry) => entry[2])).toEqual(["a bird’s name", "naïve"]);
  });

  test.each([
    "crane,slate,trace",
    "crane slate trace",
    "crane, slate\ntrace",
    '["crane","slate","trace"]',
    "- crane\n- slate\n- trace",
    "Word\ncrane\nslate\ntrace",
  ])("of bare words, %j, gives them all", async (file) =>
    expect(await words(file, en)).toEqual(["crane", "slate", "trace"]),
  );

  test("keeps a first word that could be a header", async () => {
    expect(await words("front\nentry\ncrane", en)).toEqual(["front", "entry", "crane"]);
    expect(await words("gloss,a shine\ncrane,a bird", en)).toEqual(["gloss", "crane"]);
    expect(await words("sense,a meaning\ncrane,a bird", en)).toEqual(["sense", "crane"]);
    expect(await words("level,sound,image\ncrane,slate,trace", en)).toHaveLength(6);
    expect(await words("Front,Back\ncrane,a bird", en)).toEqual(["crane"]);
  });

  test("refuses a cell of 200,000 spaces, and reads on", async () => {
    const file = `word,meaning\na${" ".repeat(200_000)}b,x\ncrane,a bird`;
    expect(await words(file, en)).toEqual(["crane"]);
  });

  test("loses no row to a stray quote", async () => {
    const file = 'word,meaning\ncrane,"a bird\nslate,a rock\ntrace,"a mark"';
    expect(await words(file, en)).toEqual(["crane", "slate", "trace"]);
  });

  test("has each refusal at the line that an editor shows", async () => {
    const file = 'My list\r\n\r\nword,meaning\r\ncrane,"a\r\nbird"\r\n# later\r\ncat,a pet';
    expect(await refusals(file, en)).toEqual([
      [1, "title"],
      [6, "comment"],
      [7, "wrong-length"],
    ]);
    expect(await refusals('[\n"crane",\n\n"cat"]', en)).toEqual([[4, "wrong-length"]]);
  });

  test("merges the rows of one word", async () => {
    const file = "kanji,kana,meaning\n教会,きょうかい,church\n協会,キョウカイ,society";
    expect(await entries(file)).toEqual([["きょうかい", "教会|協会", "church|society"]]);
    expect((await read(file)).repeats).toMatchObject([{ line: 3, word: "きょうかい" }]);
  });

  test("of any length gives words of 2 to 10 letters", async () => {
    const any = { language: "en", length: "any" };
    const file = "Vocabulary\nox\ncrane\na\nbasketball\nbutterflies";
    expect(await words(file, any)).toEqual(["ox", "crane", "basketball"]);
    expect(await entries("cat,feline\nhound,dog", any)).toEqual([
      ["cat", "", "feline"],
      ["hound", "", "dog"],
    ]);
    expect(await words("cat horse ox", any)).toEqual(["cat", "horse", "ox"]);
    expect(await entries("run to move fast", any)).toEqual([["run", "", "to move fast"]]);
    expect(await words("cat,horse,ox\nbee,spider,ant", any)).toHaveLength(6);
  });

  test.each([
    ["word,tags\ncrane,birds Unit_2", ["birds", "Unit_2"]],
    ["word,tags\ncrane,Lesson 3", ["Lesson 3"]],
    ['word,lesson,level\ncrane,At the zoo,"A1, A2"', ["At the zoo", "A1", "A2"]],
    ["word,課\ncrane,1\ncrane,2", ["1", "2"]],
    ["#separator:tab\n#deck column:1\n#tags column:4\nN5\tcrane\ta bird\ta b", ["a", "b"]],
    ["#guid column:1\n#deck column:2\n#tags column:5\nslate\tbirds\tcrane\ta bird\tx", ["x"]],
    ['{"birds":["crane","crane"]}', ["birds"]],
    ['[{"title":"At the zoo","words":["crane"]}]', ["At the zoo"]],
    ['[{"word":"crane","tags":["big birds","zoo"]}]', ["big birds", "zoo"]],
  ])("keeps the tags of %j", async (file, tags) => {
    expect((await read(file, en)).words).toMatchObject([{ word: "crane", tags }]);
  });

  test.each([
    ["crane,a bird\nslate,a rock, grey", "a rock, grey"],
    ["crane,a bird, tall\nslate,a rock, grey", "a rock, grey"],
    ["word,meaning\nslate,a rock,grey", "a rock, grey"],
    ["crane,a bird;slate,a rock; grey;trace,a mark", "a rock; grey"],
    ["word,meaning 1,meaning 2\nslate,a rock,grey", "a rock|grey"],
    ["slate,a rock 🪨", "a rock 🪨"],
  ])("keeps the whole meaning in %j", async (file, meaning) => {
    expect(await entries(file, en)).toContainEqual(["slate", "", meaning]);
  });

  test("splits a card's back into its reading and a meaning in Japanese", async () => {
    expect(
      await entries("宿題\tしゅくだい　家でする勉強\n図書館\t(としょかん) ほんをよむところ"),
    ).toEqual([
      ["しゅくだい", "宿題", "家でする勉強"],
      ["としょかん", "図書館", "ほんをよむところ"],
    ]);
    expect(await words("お金持ち\tおかね もち\n贈り物\tおくり もの")).toEqual([
      "おかねもち",
      "おくりもの",
    ]);
  });

  test("reports each column that it does not use, and takes no sentence for a word", async () => {
    const file = "ねこ,cat,ねこがすき,I like cats\nいぬ,dog,いぬがいる,A dog is here\nとり,bird,,";
    const { words, unused } = await read(file, { length: "any" });
    expect(words.map(({ word }) => word)).toEqual(["ねこ", "いぬ", "とり"]);
    expect(unused).toEqual([
      { name: "", column: 3, cells: 2, line: 1, text: "ねこがすき", holds: "examples" },
      { name: "", column: 4, cells: 2, line: 1, text: "I like cats" },
    ]);
    expect((await read("#deck column:1\nN5\tcrane", en)).unused).toMatchObject([{ name: "deck" }]);
  });

  test.each([
    ["crane,a bird\nslate,a rock", "ja", "en"],
    ["宿題,しゅくだい\n猫,ねこ", "en", "ja"],
    ["reading,meaning\nしゅくだい,homework\nねこ,cat", "en", "ja"],
    ["crane,つる\nslate,せきばん", "en", null],
    ["shukudai\nneko", "ja", null],
    ["ねこ\nいぬ", "ja", null],
  ])("%j for a list in %s is in the other language: %s", async (file, language, other) => {
    expect((await read(file, { language })).otherLanguage).toBe(other);
  });

  test("keeps markup in a meaning as text", async () => {
    expect(await entries("crane,<b>a</b> &amp; b", en)).toEqual([
      ["crane", "", "<b>a</b> &amp; b"],
    ]);
  });

  test("is read by the columns that the curator chooses", async () => {
    const file = "mine,yours\ncrane,slate";
    expect(await words(file, { ...en, column: "yours" })).toEqual(["slate"]);
    const twice = "word,meaning,word,meaning\ncrane,a bird,slate,a rock";
    expect(await entries(twice, { ...en, column: "3" })).toEqual([["slate", "", "a rock"]]);
    const layout = { headerLine: 1, columns: ["meaning", "word"] };
    expect(await entries(file, { ...en, layout })).toEqual([["slate", "", "crane"]]);
  });

  test.each([
    ["file-empty", " \n\n", {}],
    ["file-too-large", "crane\n".repeat(3), { limits: { bytes: 17 } }],
    ["too-many-rows", "crane\n".repeat(3), { limits: { rows: 2 } }],
    ["bad-json", '["crane",\n"sla', {}],
    ["too-many-rows", `${"\n".repeat(2_000_000)}crane`, {}],
    ["bad-json", `["${"\\n".repeat(9e6)}"]`, {}],
    ["bad-json", "[".repeat(9999), {}],
    ["bad-encoding", Buffer.concat([Buffer.from("しゅくだい\n"), Buffer.from([0xff, 0xff])]), {}],
    ["bad-encoding", "しゅくだい", { encoding: "EUC-JP" }],
    ["too-much-text", "crane,a bird\nslate,a rock", { limits: { text: 21 } }],
    ["damaged-deck", zipSync({ "collection.anki21b": new Uint8Array(9) }), {}],
    ["old-excel", Buffer.from("d0cf11e0a1b11ae1", "hex"), {}],
    ["unknown-format", "%PDF-1.7", {}],
    ["damaged-workbook", "PK\x03\x04 cut short", {}],
    ["no-such-column", "word\ncrane", { column: "kana" }],
  ])("is refused whole as %s", async (problem, file, options) => {
    await expect(read(file, { ...en, ...options })).rejects.toThrow(
      expect.objectContaining({ problem }),
    );
  });
});

test.each(["#N/A", "#REF!", "#NAME?", "#DIV/0!"])("%s does not start a comment", async (error) => {
  const file = `score,word,meaning\n3,crane,a bird\n${error},slate,a rock\n`;
  expect(await words(file, en)).toEqual(["crane", "slate"]);
});
