// Spreadsheet libraries build a styled object for every cell, and unpack without a bound. Only the
// text is needed here, so the XML is scanned once.
import { decodeText } from "@itsumoji/core/decode";
import { decodeEntities } from "../markup";
import { UnreadableFile } from "../unreadable-file";

const damaged = () => new UnreadableFile("damaged-workbook");

/** A part's XML, with comments left out and CDATA as ordinary text. It must be whole. */
export function xmlOf(part: Uint8Array | undefined): string {
  if (!part) throw damaged();
  const { text, badLine } = decodeText(part);
  const xml = text.replace(
    /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g,
    (_, data: string = "") =>
      data.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  );
  const [opening = "", root] = /<([\w:]{1,60})(?:[\s/][^<>]*)?>/.exec(xml) ?? [];
  if (badLine || !(opening.endsWith("/>") || xml.includes(`</${root}`))) throw damaged();
  return xml;
}

const openings = new Map<string, RegExp>();

/** Each element of one name, with or without a prefix. None of those we read nests in itself. */
export function* elements(
  xml: string,
  name: string,
): Generator<{ attributes: string; body: string }> {
  const opening =
    openings.get(name) ?? new RegExp(`<((?:\\w{1,20}:)?${name})(?=[\\s/>])([^<>]*)>`, "g");
  openings.set(name, opening);
  for (let at = 0; ; ) {
    opening.lastIndex = at;
    const match = opening.exec(xml);
    if (!match) return;
    const [, tag, attributes = ""] = match;
    const start = opening.lastIndex;
    at = attributes.endsWith("/") ? start : xml.indexOf(`</${tag}>`, start);
    if (at < 0) throw damaged();
    yield { attributes, body: xml.slice(start, at) };
  }
}

const attributePatterns = new Map<string, RegExp>();

export function attribute(attributes: string, name: string): string | undefined {
  const pattern =
    attributePatterns.get(name) ?? new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  attributePatterns.set(name, pattern);
  const match = pattern.exec(attributes);
  return match ? decodeEntities(match[1] ?? match[2] ?? "") : undefined;
}
