/** Matches any of the patterns, which are split by white space, as whole words. `_` is a space. */
function anyOf(patterns: string): RegExp {
  const alternatives = patterns.trim().split(/\s+/).join("|").replaceAll("_", " ");
  return new RegExp(`\\b(?:${alternatives})\\b`, "i");
}

const PROFANE = anyOf(String.raw`
  \w*fuck\w* \w*shit(s|ty|ting|head|face)? cunts? piss\w* ass(hole)?s? arse(hole)?s? bitch\w*
  bastards? dick(head)?s? pussy(?!_?(willow|cat)) tits(?!_(and|of)\b) titties boobs whore\w*
  slut\w* wank\w* crap(py)? turds? goddamn\w* fag(got)?s? nigger\w* negro(es|id)? homo(?!_sapiens)
  retarded bollocks twat douche_?bag`);

const EXPLICIT = anyOf(String.raw`
  sexual(ly)?(?!_(harassment|orientation|reproduction|minority|discrimination|equality))
  (ha(ve|ving|s)|oral|anal|group|for|during|casual|unprotected|phone)_sex
  sex[_-](acts?|toys?|doll|positions?|industry|shop|work\w*|appeal|partner|slave|friend)
  sex_(establishment|scene|services?|symbol|organs?|drive|life|crimes?|trade|club|maniac)
  intercourse(?=$|_(via|with|between)) masturbat\w+ fellatio cunnilingus anilingus blow_?job
  hand_?job orgasm\w* ejaculat\w+ copulat\w+ fornicat\w+ coitus sodom[iy]\w* porn\w* dildo
  penis(es)? phallus vagina\w* vulva clitoris genital\w* semen erotic\w* prostitut\w+ brothels?
  fetish\w* incest\w* pa?edophil\w+ bdsm lolita nymphomani\w+ (?<!oilseed_|of_)rap(e|ed|ing|ist)`);

/** Innocent in a standard sense, such as an anatomist's, but not in slang. */
const SUGGESTIVE = anyOf("sex sexy horny breasts? nipples? anus testicles? erection virgin\\w*");

/** The sources tag only some of their vulgar senses, and children play: this catches the rest. */
export function isIndecent(meaning: string): boolean {
  return PROFANE.test(meaning) || EXPLICIT.test(meaning);
}

export function isIndecentAsSlang(meaning: string): boolean {
  return isIndecent(meaning) || SUGGESTIVE.test(meaning);
}
