import { isIndecent, isIndecentAsSlang } from "../decency";
import { shorten, withoutBrackets } from "../shorten";
import type { Sense } from "./edict";

const COMFORTABLE_LENGTH = 44;
const MAX_GLOSSES = 3;

const hasTag = (sense: Sense, ...tags: string[]) => tags.some((tag) => sense.tags.has(tag));

export const isDated = (sense: Sense) => hasTag(sense, "arch", "obs", "obsc", "rare");

export function isVulgar(sense: Sense): boolean {
  if (hasTag(sense, "vulg", "X", "derog")) return true;
  if (hasTag(sense, "sl", "m-sl", "net-sl", "col")) return sense.glosses.some(isIndecentAsSlang);
  // An ordinary sense may list a coarse synonym last, and is fine without it.
  return isIndecent(sense.glosses[0] ?? "");
}

/** EDICT calls a sense sensitive when today's speakers avoid it, as with old words for disability. */
export const isSensitive = (sense: Sense) => hasTag(sense, "sens");

/** Equal for "colour" and "color", or "ice cream" and "icecream". */
const skeleton = (gloss: string) =>
  withoutBrackets(gloss)
    .toLowerCase()
    .replace(/[^a-z0-9]|(?<=.)[aeiouy]/g, "")
    .replace(/[cz]/g, "s")
    .replace(/(.)\1/g, "$1");

function cleanGloss(gloss: string): string {
  const text = gloss
    .replace(/\s*\((?:[a-z]{3}|wasei):(?:[^()]|\([^()]*\))*\)/g, "") // source language
    .replace(/\s*\([A-Z][a-z]+ (?:[a-z]{3,}|spp?\.|x )[^()]*\)/g, "") // Latin name
    .replace(/^\((?:lit|fig|expl)\) /, "")
    .replace(/ \(([a-z]{5,})(?:, [a-z]+)?\)/g, (bracket, word: string, at: number) =>
      gloss.slice(0, at).split(" ").map(skeleton).includes(skeleton(word)) ? "" : bracket,
    ) // another spelling, as in "dark colour (color)"
    .replaceAll("|", " ")
    .trim();
  return text.length > COMFORTABLE_LENGTH ? withoutBrackets(text) : text;
}

/** The first sense that is fit to show, in a few words. */
export function shortMeaning(senses: readonly Sense[]): string | undefined {
  const decent = senses.filter((sense) => !isVulgar(sense) && !isSensitive(sense));
  const sense = decent.find((candidate) => !isDated(candidate)) ?? decent[0];
  const [first, ...others] = (sense?.glosses ?? [])
    .filter((gloss) => !isIndecent(gloss))
    .map(cleanGloss)
    .filter(Boolean);
  if (!first) return undefined;
  const shown = [first];
  for (const gloss of others) {
    if (shown.some((earlier) => skeleton(earlier) === skeleton(gloss))) continue;
    if (shown.length === MAX_GLOSSES || [...shown, gloss].join(", ").length > COMFORTABLE_LENGTH) {
      break;
    }
    shown.push(gloss);
  }
  return shorten(shown.join(", "));
}
