/**
 * The oldest releases that can run the site, each with the way to read a release from a
 * `User-Agent`. Next needs this Safari, Tailwind this Firefox, and the keys' subgrid this Chrome.
 * The first pattern that matches decides: every browser on an iPhone is its system's Safari.
 */
const OLDEST: readonly (readonly [RegExp, number, number?])[] = [
  [/(?:iPhone|CPU) OS (\d+)_(\d+)/, 16, 4],
  [/Firefox\/(\d+)/, 128],
  [/Chrome\/(\d+)/, 117],
  [/Version\/(\d+)\.(\d+).* Safari/, 16, 4],
];

export const OLDEST_BROWSERS = "Safari 16.4, Chrome 117, Edge 117, Firefox 128";

/** A browser that we do not know is given the benefit of the doubt. */
export function isTooOld(userAgent: string): boolean {
  for (const [pattern, major, minor = 0] of OLDEST) {
    const [, itsMajor, itsMinor = 0] = pattern.exec(userAgent) ?? [];
    if (itsMajor) return (Number(itsMajor) - major || Number(itsMinor) - minor) < 0;
  }
  return userAgent.includes("Trident/");
}
