/** A form's name, and what takes the place of the dictionary word's ending. */
type Endings = readonly (readonly [name: string, ending: string])[];

export interface Conjugation {
  /** The end of the dictionary word that the forms replace. */
  readonly ending: string;
  readonly forms: Endings;
}

interface Stems {
  readonly negative: string;
  readonly polite: string;
  readonly te: string;
  readonly conditional: string;
  readonly volitional: string;
  readonly imperative: string;
  /** These three are verbs in る themselves. */
  readonly potential?: string;
  readonly passive?: string;
  readonly causative?: string;
}

export const STEM = "stem";

function commonest({ negative, polite, te }: Pick<Stems, "negative" | "polite" | "te">): Endings {
  return [
    ["past", pastOf(te)],
    ["te-form", te],
    ["negative", `${negative}ない`],
    ["polite form", `${polite}ます`],
    ["polite past", `${polite}ました`],
    ["polite negative", `${polite}ません`],
  ];
}

const pastOf = (te: string) => te.replace(/て$/, "た").replace(/で$/, "だ");

function derivedVerb(name: string, stem: string | undefined): Endings {
  if (stem === undefined) return [];
  const forms = commonest({ negative: stem, polite: stem, te: `${stem}て` });
  return [[name, `${stem}る`], ...forms.map(([form, end]) => [`${name} ${form}`, end] as const)];
}

function verb(ending: string, stems: Stems, stem = stems.polite): Conjugation {
  const { negative, polite, te } = stems;
  return {
    ending,
    forms: [
      [STEM, stem],
      ...commonest(stems),
      ["negative past", `${negative}なかった`],
      ["negative te-form", `${negative}なくて`],
      ["negative te-form", `${negative}ないで`],
      ["negative conditional", `${negative}なければ`],
      ["polite volitional", `${polite}ましょう`],
      ["volitional", stems.volitional],
      ["imperative", stems.imperative],
      ["polite imperative", `${polite}なさい`],
      ["conditional", `${stems.conditional}ば`],
      ["conditional", `${pastOf(te)}ら`],
      ["tari-form", `${pastOf(te)}り`],
      ["tai-form", `${stem}たい`],
      ["past tai-form", `${stem}たかった`],
      ["negative tai-form", `${stem}たくない`],
      ["nagara-form", `${stem}ながら`],
      ["sou-form", `${stem}そう`],
      ["sugiru-form", `${stem}すぎる`],
      ["sugi-form", `${stem}すぎ`],
      ["yasui-form", `${stem}やすい`],
      ["nikui-form", `${stem}にくい`],
      ["kata-form", `${stem}かた`],
      ["casual continuous", `${te}る`],
      ...derivedVerb("continuous", `${te}い`),
      ...derivedVerb("potential", stems.potential),
      ...derivedVerb("passive", stems.passive),
      ...derivedVerb("causative", stems.causative),
    ],
  };
}

/** `row` is the ending's kana with each of the five vowels. */
function godanStems(row: string, te: string): Stems {
  const [a = "", i = "", , e = "", o = ""] = row;
  return {
    negative: a,
    polite: i,
    te,
    conditional: e,
    volitional: `${o}う`,
    imperative: e,
    potential: e,
    passive: `${a}れ`,
    causative: `${a}せ`,
  };
}

const godan = (row: string, te: string) => verb(row.charAt(2), godanStems(row, te));

function ichidanStems(stem = ""): Stems {
  return {
    negative: stem,
    polite: stem,
    te: `${stem}て`,
    conditional: `${stem}れ`,
    volitional: `${stem}よう`,
    imperative: `${stem}ろ`,
    potential: `${stem}られ`,
    causative: `${stem}させ`,
  };
}

const RU = godanStems("らりるれろ", "って");
const UNDERIVED = { potential: undefined, passive: undefined, causative: undefined };
const SURU: Stems = {
  ...ichidanStems("し"),
  conditional: "すれ",
  potential: undefined,
  passive: "され",
  causative: "させ",
};
const ARU = verb("る", { ...RU, ...UNDERIVED });

function adjective(ending: string, stem: string): Conjugation {
  const forms: Endings = [
    ["past", "かった"],
    ["adverb", "く"],
    ["te-form", "くて"],
    ["negative", "くない"],
    ["negative past", "くなかった"],
    ["conditional", "ければ"],
    ["conditional", "かったら"],
    ["noun", "さ"],
    ["sugiru-form", "すぎる"],
    ["sugi-form", "すぎ"],
    ["sou-form", stem ? "さそう" : "そう"],
    ["polite past", "かったです"],
  ];
  return {
    ending,
    forms: [
      ...forms.map(([name, end]) => [name, stem + end] as const),
      ["polite form", `${ending}です`],
    ],
  };
}

/** By EDICT's tag. The classical classes have no everyday forms. */
const CONJUGATIONS: Readonly<Record<string, Conjugation>> = {
  v1: verb("る", ichidanStems()),
  "v1-s": verb("る", { ...ichidanStems(), ...UNDERIVED, imperative: "" }),
  v5u: godan("わいうえお", "って"),
  "v5u-s": godan("わいうえお", "うて"),
  v5k: godan("かきくけこ", "いて"),
  "v5k-s": godan("かきくけこ", "って"),
  v5g: godan("がぎぐげご", "いで"),
  v5s: godan("さしすせそ", "して"),
  v5t: godan("たちつてと", "って"),
  v5n: godan("なにぬねの", "んで"),
  v5b: godan("ばびぶべぼ", "んで"),
  v5m: godan("まみむめも", "んで"),
  v5r: verb("る", RU),
  // The negative of ある is ない, an adjective, and it has no continuous.
  "v5r-i": { ...ARU, forms: ARU.forms.filter(([, end]) => !/^(らな|って.)/.test(end)) },
  v5aru: verb("る", { ...RU, ...UNDERIVED, polite: "い", imperative: "い" }, "り"),
  vk: verb("くる", {
    ...ichidanStems("こ"),
    polite: "き",
    te: "きて",
    conditional: "くれ",
    imperative: "こい",
  }),
  "vs-i": verb("する", SURU),
  // Their negatives differ from word to word: 愛さない, but 察しない.
  "vs-s": {
    ending: "する",
    forms: verb("する", SURU).forms.filter(([, end]) => !/^し(な[いかくけ]|よう|ろ)/.test(end)),
  },
  vz: verb("ずる", { ...ichidanStems("じ"), conditional: "ずれ" }),
  // A noun that takes する. There are thousands, so they get few forms.
  vs: { ending: "", forms: [["verb form", "する"], ...commonest(SURU)] },
  "adj-i": adjective("い", ""),
  "adj-ix": adjective("いい", "よ"),
  "adj-na": {
    ending: "",
    forms: [
      ["attributive", "な"],
      ["adverb", "に"],
      ["plain form", "だ"],
      ["polite form", "です"],
      ["past", "だった"],
    ],
  },
};

export interface Form {
  readonly name: string;
  readonly word: string;
  readonly spelling: string;
}

/** The regular forms of a word that EDICT tags so. None if the tag is not one that conjugates. */
export function conjugate(word: string, spelling: string, tag: string): Form[] {
  const { ending = "", forms = [] } = CONJUGATIONS[tag] ?? {};
  if (!word.endsWith(ending)) return [];
  const stemOf = (text: string) => text.slice(0, text.length - ending.length);
  const spell = (end: string) => {
    if (spelling.endsWith(ending)) return stemOf(spelling) + end;
    // The kanji of 来る and 良い stands for a kana that changes.
    return /(来る|良い)$/.test(spelling)
      ? spelling.slice(0, -1) + end.slice(1)
      : stemOf(word) + end;
  };
  // よい and ない take さ before そう.
  const fit = (end: string) => (end === "そう" && /^[よな]い$/.test(word) ? "さそう" : end);
  return forms.map(([name, end]) => ({
    name,
    word: stemOf(word) + fit(end),
    spelling: spell(fit(end)),
  }));
}
