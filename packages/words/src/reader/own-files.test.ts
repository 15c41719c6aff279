import { readFileSync } from "node:fs";
import { languages } from "@itsumoji/core/language";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportEntries } from "./export";
import { mergeInfo } from "./merge";
import { readWords } from "./read-words";

const read = (file, language, options = {}) =>
  readWords(Buffer.from(file), { language, length: "any", ...options });
/** Each word as `word=spellings:meanings`, then each refusal as `line reason`. */
const summary = ({ words, refused }) => [
  ...words.map(
    ({ word, spellings, meanings }) => `${word}=${spellings.join("|")}:${meanings.join("|")}`,
  ),
  ...refused.map(({ line, reason }) => `${line} ${reason}`),
];
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([
  [
    "optional-words.csv",
    "en",
    ["atleast=at least:少なくとも", "onthewhole=on the whole:全体として", "color=:色", "4 pattern"],
  ],
  ["two-spellings.txt", "ja", ["はやい=速い|早い:fast, early", "あつい=暑い|熱い:hot"]],
  ["total-row.csv", "en", ["crane=:a tall bird", "slate=:a grey stone", "4 total"]],
  ["levels-no-meanings.csv", "en", ["apple=:", "ticket=:", "borrow=:", "harvest=:"]],
  [
    "pronunciation-first.json",
    "en",
    ["harvest=:収穫", "borrow=:借りる", "narrow=:狭い", "gentle=:穏やかな"],
  ],
  ["word-families.csv", "en", ["take=:", "child=:", "walk=:", "small=:"]],
  [
    "anki-plain-brackets.txt",
    "en",
    ["raise=:lift <something> up", "fewer=:x < y, of things counted"],
  ],
  ["styled-meanings.txt", "ja", ["いぬ=:dog", "ねこ=:cat"]],
  [
    "phrases.csv",
    "en",
    [
      "icecream=ice cream:アイスクリーム",
      "atleast=at least:少なくとも",
      "parttime=part-time:非常勤の",
      "oclock=o'clock:〜時",
      "tuesday=Tuesday:火曜日",
    ],
  ],
  [
    "grammar-marks.csv",
    "ja",
    ["しずか=:quiet", "およぎます=:swim", "たべます=:eat", "さんぽします=:take a walk"],
  ],
  [
    "kanji-only.txt",
    "ja",
    ["しゅくだい=宿題:", "としょかん=図書館:", "れいぞうこ=冷蔵庫:", "4 several-readings"],
  ],
  [
    "across.csv",
    "ja",
    ["しゅくだい=:homework", "としょかん=:library", "おくりもの=:gift", "れいぞうこ=:fridge"],
  ],
])("%s is read", async (name, language, expected) => {
  expect(summary(await read(fixture(name), language))).toEqual(expected);
});

test.each([
  ["mot,sens\ncrane,鶴\nslate,石板", "en", ["crane=:鶴", "slate=:石板"]],
  ["Wort,Bedeutung\ncrane,a bird\nslate,a rock", "en", ["crane=:a bird", "slate=:a rock"]],
  ["item,seen\ncrane,3\ntotal,2", "en", ["crane=:", "total=:"]],
  ["CD,CD\ncrane,鶴\ntotal,合計", "en", ["cd=CD:CD", "crane=:鶴", "total=:合計"]],
  ["My animals\ncrane,a bird\nslate,a rock", "en", ["crane=:a bird", "slate=:a rock", "1 title"]],
  [
    "go,went,gone,行く\nsee,saw,seen,見る\ntake,took,taken,取る",
    "en",
    ["go=:行く", "see=:見る", "take=:取る"],
  ],
  ["see,saw,seen\ngo,went,gone\ntake,took,taken", "en", ["see=:", "go=:", "take=:"]],
  [
    "apple,I ate an apple.,りんごを食べた。\nrun,He runs fast.,彼は速く走る。",
    "en",
    ["apple=:", "run=:"],
  ],
  ["apple,名,ǽpl,りんご\nrun,動,rʌ́n,走る", "en", ["apple=:りんご", "run=:走る"]],
  [
    "ice cream\nlook for ~\na.m.\nA or B\n3D\nun-",
    "en",
    ["icecream=ice cream:", "lookfor=look for:", "am=a.m.:", "4 pattern", "5 digit", "6 affix"],
  ],
  [
    "1 ice cream アイス\n2 get up 起きる",
    "en",
    ["icecream=ice cream:アイス", "getup=get up:起きる"],
  ],
  ["May,5月\nmay,かもしれない\nCRANE,鶴", "en", ["may=May|may:5月|かもしれない", "crane=CRANE:鶴"]],
  [
    'front,reading\n嘘,"うそ\nlie"\nうれしい,"嬉しい\nglad"\nかまう,to mind\nごらん,-- polite for みる',
    "ja",
    ["うそ=嘘:lie", "うれしい=嬉しい:glad", "かまう=:to mind", "ごらん=:-- polite for みる"],
  ],
  ['{"相":[{"reading":"あい"}],"単語":[{"reading":"たんご"}]}', "ja", ["あい=相:", "たんご=単語:"]],
  [
    "on (off) duty,訳a\nget on/off,訳b\npresent n.,訳c\ngo - went,訳d\na lot of -,訳e\n□ bear¹ /bɛər/,訳f",
    "en",
    [
      "geton=get on:訳b",
      "present=:訳c",
      "alotof=a lot of:訳e",
      "bear=:訳f",
      "1 pattern",
      "2 pattern",
      "4 spaced",
    ],
  ],
  [
    "abandon v. B2\nabout prep., adv. A1\nnext to prep. A1",
    "en",
    ["abandon=:", "about=:", "nextto=next to:"],
  ],
  [
    "able ['eibl] できる\ncrane [kréin] 鶴\nat all /ətˈɔl/ 全く\nan [ən] 1つの",
    "en",
    ["able=:できる", "crane=:鶴", "atall=at all:全く", "an=:1つの"],
  ],
  [
    "Unit 1\ncat,猫\ndog,犬\nFruit\npear,梨\nJapan\nfig,無花果",
    "en",
    ["cat=:猫", "dog=:犬", "pear=:梨", "japan=Japan:", "fig=:無花果", "1 title", "4 title"],
  ],
  ["Vokabeln\ncrane\nslate", "en", ["crane=:", "slate=:", "1 title"]],
  ["base,past,past participle\ngo,went,gone\nbe,was,been", "en", ["go=:", "be=:"]],
  ["dog\tドッグ\t犬\nbook\tブック\t本", "en", ["dog=:犬", "book=:本"]],
  ["- word: cat\n  meaning: 猫\n- word: dog\n  meaning: 犬", "en", ["cat=:猫", "dog=:犬"]],
  ["ねこ\ncat\nいぬ\na dog", "ja", ["ねこ=:cat", "いぬ=:a dog"]],
  [
    JSON.stringify(
      ["cat", "dog"].map((word) => ({
        word,
        senses: [{ pos: "noun", gloss: `a pet ${word[0]}`, example: `I see a ${word}.` }],
      })),
    ),
    "en",
    ["cat=:a pet c", "dog=:a pet d"],
  ],
  [
    "たべ・る,Verb (Group 2),eat\nげんき な,な-adj.,well\nきます 3,III,come\nはし①,n,chopsticks",
    "ja",
    ["たべる=:eat", "げんき=:well", "きます=:come", "はし=:chopsticks"],
  ],
  [
    "猫,ねこ,猫がいます。,There is a cat.\n犬,いぬ,犬が好きです。,I like dogs.",
    "ja",
    ["ねこ=猫:", "いぬ=犬:"],
  ],
  ["先生,せんせい,老师\n手紙,てがみ,书信", "ja", ["せんせい=先生:老师", "てがみ=手紙:书信"]],
  [
    "勉強する\n好きな\n書きます\n見ます\n来ます",
    "ja",
    [
      "べんきょうする=勉強する:",
      "すきな=好きな:",
      "かきます=書きます:",
      "みます=見ます:",
      "5 no-reading",
    ],
  ],
  [
    "私[わたし]\tI\n「 雨[あめ]が」 止[や]みます\tstop\n二[に] 次[じ] 会[かい]\tafter party\nあの 人[ひと]（あの 方[かた]）\the",
    "ja",
    ["わたし=私:I", "やみます=止みます:stop", "にじかい=二次会:after party", "あのひと=あの人:he"],
  ],
  ["answer,答え\nnumber,数\nask,尋ねる", "en", ["answer=:答え", "number=:数", "ask=:尋ねる"]],
  ["意味,いみ,meaning\n猫,ねこ,cat", "ja", ["いみ=意味:meaning", "ねこ=猫:cat"]],
  ["ねこ,cat\nいい 天気,fine weather", "ja", ["ねこ=:cat", "2 no-reading"]],
  ["cat,<style>b{}</style>猫\ndog,犬<br>狗", "en", ["cat=:猫", "dog=:犬|狗"]],
  ['{"cat": "<span>猫</span>"}', "en", ["cat=:猫"]],
  ["tag,<b>\nbreak,<br>\ndog,犬", "en", ["tag=:<b>", "break=:<br>", "dog=:犬"]],
  ["CRANE\nSLATE", "en", ["crane=:", "slate=:"]],
  ["ねこ,neko,noun,cat\nいぬ,inu,noun,dog", "ja", ["ねこ=:cat", "いぬ=:dog"]],
  ["たべます,たべて,eat\nのみます,のんで,drink", "ja", ["たべます=:eat", "のみます=:drink"]],
  [
    "ねこ,いぬ,とり,うま\ncat,dog,bird,horse",
    "ja",
    ["ねこ=:cat", "いぬ=:dog", "とり=:bird", "うま=:horse"],
  ],
  [
    "よみ,意味\nしずか-な,quiet\nあいます[じこに～],meet\nなかよく しましょう,be friends\n暑[あつ]い 寒[さむ]い,x",
    "ja",
    [
      "しずか=:quiet",
      "あいます=:meet",
      "なかよくしましょう=なかよく しましょう:be friends",
      "5 spaced",
    ],
  ],
  [
    "kana,kanji,meaning\nだい,大,\nだい,台,stand\nだい,題,title",
    "ja",
    ["だい=台|題|大:stand|title|"],
  ],
  [
    "kanji,kana,meaning\nくれる,くれる,to give\n暮れる,くれる,to get dark",
    "ja",
    ["くれる=くれる|暮れる:to give|to get dark"],
  ],
  [
    "ache [eik] vi.痛\nwill [wil] aux.v.将；会\ngym[dʒɪm]n.体育馆\n*abbey n.修道院\nMay [] 5月\nby-law  noun 法規",
    "en",
    [
      "ache=:vi.痛",
      "will=:aux.v.将；会",
      "gym=:n.体育馆",
      "abbey=:n.修道院",
      "may=May:5月",
      "bylaw=by-law:noun 法規",
    ],
  ],
  [
    "give up 諦める、やめる\nrun　v 走る、経営する",
    "en",
    ["giveup=give up:諦める、やめる", "run=:v 走る、経営する"],
  ],
  ["crane [kréin],鶴\nslate [sléit],石板", "en", ["crane=:鶴", "slate=:石板"]],
  [
    "faith\nHer faith was strong.\nThey kept the faith.\nWe have faith in you.",
    "en",
    ["faith=:", "2 wrong-length", "3 wrong-length", "4 wrong-length"],
  ],
  [
    "English,Polite,Negative\nhave,あります,ない\ncome,きます,こない\nwear,きます,きない\ngo,いきます,いかない\nsee,みます,みない\ndo,します,しない\nbuy,かいます,かわない",
    "ja",
    [
      "あります=:have",
      "きます=:come|wear",
      "いきます=:go",
      "みます=:see",
      "します=:do",
      "かいます=:buy",
    ],
  ],
  [
    "市場 (shijou): market\n続く (tsuzuku): go on\n金融 (kinyuu): finance",
    "ja",
    ["しじょう=市場:market", "つづく=続く:go on", "きんゆう=金融:finance"],
  ],
  ["名前 (name)\n学校 (school)", "ja", ["なまえ=名前:", "がっこう=学校:"]],
  ['{"animals":["cat","dog"],"food":["rice","egg"]}', "en", ["cat=:", "dog=:", "rice=:", "egg=:"]],
  ['{"pets":["ねこ","いぬ","とり","かめ"]}', "ja", ["ねこ=:", "いぬ=:", "とり=:", "かめ=:"]],
  ['{"run":["走る","営む"],"cat":["猫","ネコ"]}', "en", ["run=:走る|営む", "cat=:猫|ネコ"]],
  [
    "able 0\n\tability 0\n\tunable 0\nabout 0\nact 0\n\tacts 0",
    "en",
    ["able=:", "about=:", "act=:"],
  ],
  ["walk\n  walks\n  walked\ntake\n  taken", "en", ["walk=:", "take=:"]],
  [
    "Unit 1\ncat,名,猫\nUnit 2\nrun,動,走る\ndog,名,犬",
    "en",
    ["cat=:猫", "run=:走る", "dog=:犬", "1 title", "3 title"],
  ],
  [
    "- **give up** (v.) 諦める\n- **cat** (n.) 猫",
    "en",
    ["giveup=give up:(v.) 諦める", "cat=:(n.) 猫"],
  ],
  ["crane (n) a bird\nrun (v) to move fast", "en", ["crane=:(n) a bird", "run=:(v) to move fast"]],
  ["crane (n),a bird\nrun (v),to move fast", "en", ["crane=:a bird", "run=:to move fast"]],
  [
    "get (got, got) [ɡet] vt. 得る\neven (1) adv.さえ\ncure n/v.治す",
    "en",
    ["get=:vt. 得る", "even=:adv.さえ", "cure=:n/v.治す"],
  ],
  [
    "Crane a tall bird.\nRun to move fast.",
    "en",
    ["crane=Crane:a tall bird.", "run=Run:to move fast."],
  ],
  ["apple→りんご\nrun → 走る", "en", ["apple=:りんご", "run=:走る"]],
  [
    "ごい\tlexis, word, term\nいみ\tsense, meaning, point",
    "ja",
    ["ごい=:lexis, word, term", "いみ=:sense, meaning, point"],
  ],
  [
    '{"topics":{"pets":["cat","dog"],"food":["egg","fig"]}}',
    "en",
    ["cat=:", "dog=:", "egg=:", "fig=:"],
  ],
  [
    '{"units":[{"name":"At home","words":[{"en":"cat","ja":"猫"},{"en":"dog","ja":"犬"}]}]}',
    "en",
    ["cat=:猫", "dog=:犬"],
  ],
])("%j is read", async (file, language, expected) => {
  expect(summary(await read(file, language))).toEqual(expected);
});

test("a reading from the dictionary is marked, and the curator chooses among several", async () => {
  const file = fixture("kanji-only.txt");
  const { words, asked } = await read(file, "ja");
  expect(words.map(({ lookedUp }) => lookedUp)).toEqual([true, true, true]);
  expect(asked).toEqual([{ spelling: "市場", readings: ["いちば", "しじょう"] }]);
  const choose = async (市場) => summary(await read(file, "ja", { readings: { 市場 } })).at(-1);
  expect(await choose("しじょう")).toBe("しじょう=市場:");
  expect(await choose("ねこ")).toBe("4 several-readings");
});

test("says what it took the unused columns for, and turns a table as it is told", async () => {
  const { unused } = await read(fixture("pronunciation-first.json"), "en");
  expect(unused.map(({ holds }) => holds)).toEqual(["numbers", "pronunciations", "examples"]);
  const turned = await read("cat,dog\na pet,a friend", "en", { layout: { across: true } });
  expect(summary(turned)).toEqual(["cat=:a pet", "dog=:a friend"]);
});

test("each spelling keeps its own meanings through merges, an export and a second import", async () => {
  const rows = fc.array(
    fc.tuple(fc.constantFrom("台", "題", "大"), fc.subarray(["stand", "title", "big"])),
    { minLength: 1, maxLength: 5 },
  );
  await fc.assert(
    fc.asyncProperty(rows, async (rows) => {
      const infos = rows.map(([it, meanings]) => ({ word: "だい", spellings: [it], meanings }));
      const merged = infos.reduce((known, info) => mergeInfo(known, info));
      const { spellings, meanings } = merged;
      for (const [spelling] of rows) {
        const isPaired = spellings.length === meanings.length;
        const shown = meanings.filter((it, i) => it && (!isPaired || spellings[i] === spelling));
        const given = rows.flatMap(([it, meanings]) => (it === spelling ? meanings : []));
        expect(new Set(shown)).toEqual(new Set(given));
      }
      const [again] = (await read(exportEntries([{ ...merged, role: "answer" }], "csv"), "ja"))
        .words;
      expect(again).toMatchObject({ spellings, meanings });
      expect(mergeInfo(merged, again)).toMatchObject({ spellings, meanings });
    }),
  );
});

// Nonsense syllables, so that the dictionary vouches for no join.
test.each([
  ["en", ["zq", "xv", "Kj", "wz"]],
  ["ja", ["ぬぢ", "ぺづ", "ゾヂ", "ぽぢ"]],
])("every %s word stands in its cell as it is shown", async (language, syllables) => {
  const { normalize } = languages[language];
  const signs = [
    " ",
    "　",
    "(",
    ")",
    "[",
    "]",
    "「",
    "」",
    "（",
    "）",
    "/",
    ";",
    "、",
    "・",
    "~",
    ".",
    "'",
    "\n",
  ];
  const piece = fc.oneof(fc.constantFrom(...syllables), fc.constantFrom(...signs));
  const cells = fc.array(fc.string({ unit: piece, minLength: 1, maxLength: 8 }), {
    minLength: 20,
    maxLength: 40,
  });
  let count = 0;
  await fc.assert(
    fc.asyncProperty(cells, async (cells) => {
      const file = cells.map((word) => JSON.stringify({ word })).join("\n");
      const { words, repeats } = await read(file, language, { layout: { columns: ["word"] } });
      for (const { line, word, spellings } of [
        ...words.filter(({ word }) => !repeats.some((it) => it.word === word)),
        ...repeats,
      ]) {
        const shown = normalize(spellings[0] ?? word);
        // Brackets may be taken off the optional word that they hold. No other gap may close.
        const cell = normalize(cells[line - 1]).replace(
          language === "en" ? /[()[\]「」]/g : /^$/g,
          "",
        );
        const spaced = (text) => text.replace(/[\s・]+/g, " ");
        expect(spaced(cell)).toContain(spaced(shown));
        expect(shown.replace(/[\s'.・]/g, "")).toBe(word);
        count++;
      }
    }),
    { numRuns: 60 },
  );
  expect(count).toBeGreaterThan(200);
});
