/** Those that a preview offers. The first five are detected. */
export const ENCODINGS = [
  "UTF-8",
  "Shift_JIS",
  "EUC-JP",
  "UTF-16LE",
  "UTF-16BE",
  "Windows-1252",
  "GBK",
  "Big5",
  "EUC-KR",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

const bare = (name: string) => name.toLowerCase().replace(/[-_\s]/g, "");

/** Takes any label of the web's Encoding Standard, and names such as `cp932` and `utf16le`. */
export function encodingNamed(name: string): string | undefined {
  const listed = (label: string) => ENCODINGS.find((it) => bare(it) === bare(label));
  try {
    const { encoding } = new TextDecoder(listed(name) ?? name.replace(/^cp932$/i, "ms932"));
    return listed(encoding) ?? encoding;
  } catch {
    return undefined;
  }
}
