import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText, encodingNamed } from ".";

test.each(["UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "EUC-JP"])("%s is found", (encoding) => {
  for (const text of ["さくら\n", "言葉,ことば", "宿題　しゅくだい\r\n", "crane,鶴\n"]) {
    expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toEqual({ text, encoding });
  }
});

test("English in UTF-8 with one accent or curly quote is UTF-8", () => {
  const text = "crane,a bird’s name is the one that is in the house\n";
  expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: "UTF-8" });
});

test("a damaged file names its line", () => {
  const file = Buffer.concat([Buffer.from("さくら\nすみれ\n"), Buffer.of(0xff)]);
  expect(decodeText(file)).toMatchObject({ encoding: "UTF-8", badLine: 3 });
});

test("a named encoding overrides detection", () => {
  const read = (text, name) => decodeText(iconv.encode(text, name), encodingNamed(name));
  expect(read("crane,журавль", "windows-1251").text).toBe("crane,журавль");
  expect(read("a bird’s name, naïve", "windows-1252").text).toBe("a bird’s name, naïve");
  expect(read("さくら", "cp932")).toEqual({ text: "さくら", encoding: "Shift_JIS" });
  expect(encodingNamed("klingon")).toBeUndefined();
});
