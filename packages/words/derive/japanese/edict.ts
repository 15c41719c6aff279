import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { decodeText } from "@itsumoji/core/decode";
import { debianPath } from "../sources";

export interface Sense {
  readonly tags: ReadonlySet<string>;
  readonly glosses: readonly string[];
}

/** One line of EDICT: one spelling with one reading. */
export interface EdictLine {
  readonly spelling: string;
  readonly reading: string;
  readonly common: boolean;
  /** The spelling or the reading is marked irregular or outdated. */
  readonly irregular: boolean;
  readonly senses: readonly Sense[];
}

const PART_OF_SPEECH =
  /^(n|n-(adv|t|suf|pref|pr)|v[1245][\w-]*|v[iknrtz]|vs(-[cis])?|v-unspec|adj-\w+|adv(-to)?|aux(-v|-adj)?|exp|int|pn|suf|pref|ctr|prt|num|conj|cop|unc)$/;
const IRREGULAR = ["io", "iK", "oK", "ik", "ok", "rK", "rk", "sK", "sk"];
const LABELS = new Set([
  ...IRREGULAR,
  ...`ateji gikun uk uK abbr arch obs obsc rare dated hist litf poet col sl m-sl net-sl id proverb
  quote yoji on-mim hon hum pol fam joc chn male fem derog sens vulg X tradem work person place
  company product organization station surname given char myth dei ev serv creat obj fict leg group
  comp food Buddh Shinto Christn math med ling sports music sumo baseb astron physics chem mahj law
  biol anat geol MA hanaf finc bot mil archit shogi golf engr econ bus zool geom gramm pharm elec
  photo print biochem psych phil logic genet electr ecol met mech agric art audvid aviat cryst
  embryo ent fish go Christn geogr gardn horse paleo physiol rail stat telec vidg archeol tradem
  form euph doc ship boxing cards chmyth civeng cloth dent figskt film grmyth internet jpmyth kabuki
  min motor pathol politics prowres psy psyanal rommyth ski stockm surg tv
  vet bra: ksb: rkb: ktb: osb: kyb: thb: tsb: tsug: kyu: nab: hob:`.split(/\s+/),
]);

const isTag = (text: string) => /^\d+$/.test(text) || LABELS.has(text) || PART_OF_SPEECH.test(text);

/** Takes the tags off the front of a gloss. Other brackets there, as in "(the) sun", are text. */
function splitTags(field: string): { tags: string[]; gloss: string } {
  const [bracket = "", inside = ""] = /^\(([^()]+)\) ?/.exec(field) ?? [];
  const tags = inside.split(",");
  if (!tags.every(isTag)) return { tags: [], gloss: field };
  const rest = splitTags(field.slice(bracket.length));
  return { tags: [...tags, ...rest.tags], gloss: rest.gloss };
}

function parseEdictLine(line: string): EdictLine {
  const [head = "", ...fields] = line.split("/");
  const [, spelling = "", reading = spelling] = /^(\S+)(?: \[(.+)\])?/.exec(head) ?? [];
  const senses: { tags: Set<string>; glosses: string[] }[] = [];
  for (const field of fields.filter((text) => text && text !== "(P)")) {
    const { tags, gloss } = splitTags(field);
    const opensSense = tags.some((tag) => /^\d+$/.test(tag));
    if (opensSense || senses.length === 0) senses.push({ tags: new Set(tags), glosses: [] });
    if (gloss) senses.at(-1)?.glosses.push(gloss);
  }
  return {
    spelling,
    reading,
    common: fields.includes("(P)"),
    irregular: IRREGULAR.some((tag) => senses[0]?.tags.has(tag)),
    senses,
  };
}

/** Reads a file in EDICT's first format, gzipped or not. */
export function readEdict(path = debianPath("edict", "/usr/share/edict/edict")): EdictLine[] {
  const bytes = readFileSync(path);
  const { text } = decodeText(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const [header = "", ...lines] = text.trimEnd().split(/\r?\n/);
  if (!header.includes("/EDICT")) throw new Error(`${path} does not start with EDICT's header.`);
  if (lines[0]?.includes("/EntL")) {
    throw new Error(`${path} is in the EDICT2 format. Give the file named edict or edict.gz.`);
  }
  return lines.map(parseEdictLine);
}
