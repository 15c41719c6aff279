import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText, encodingNamed } from ".";

test.each(["UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "EUC-JP"])("%s is found", (encoding) => {
  for (const text of [
    "さくら\n",
    "言葉,ことば",
    "宿題　しゅくだい\r\n",
    "ｱﾙｺｰﾙ\nﾊﾞｲｵﾘﾝ",
    "ﾃｽﾄｹｰｽ",
    "crane,鶴\n",
  ]) {
    for (const addBOM of [true, false]) {
      expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toEqual({ text, encoding });
    }
  }
});

test.each([
  ["a bird’s name, naïve", "windows-1252"],
  ["crane\nslate\n\0", "utf8"],
])("%j in %s is not taken for another encoding", (text, encoding) => {
  expect(decodeText(iconv.encode(text, encoding)).text).toBe(text);
});

test("a damaged file names its line", () => {
  const file = Buffer.concat([iconv.encode("さくら\nすみれ\n", "Shift_JIS"), Buffer.of(0xff)]);
  expect(decodeText(file)).toMatchObject({ encoding: "Shift_JIS", badLine: 3 });
});

test("a named encoding overrides detection", () => {
  const read = (text, name) => decodeText(iconv.encode(text, name), encodingNamed(name));
  expect(read("crane,журавль", "windows-1251").text).toBe("crane,журавль");
  expect(read("さくら", "cp932")).toEqual({ text: "さくら", encoding: "Shift_JIS" });
  expect(encodingNamed("klingon")).toBeUndefined();
});
