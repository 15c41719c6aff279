import { expect, test } from "vitest";
import { builtInLists, listAnswers } from "../lists";
import { findAbuse } from ".";

const each = (texts) => texts.trim().split(/\s*[|\n]\s*/);

test("innocent names and sentences pass", () => {
  const innocent = each(`
    Dick | Dick Van Dyke | Randy | Fanny | Lech Wałęsa | Nance | Eros | Lolita | Cristal | Gaylord
    Hancock | Cockburn | Babcock | Dickens | Dickinson | Cummings | Alan Cumming | Titus | Nigel
    Cassandra | Hassan | Nasser | Assunção | Analia | Penistone | Scunthorpe | Sussex | Clitheroe
    Salman Butt | De Cock | MacAss | Wankel | Swastika | Shital | Anusha | Arsenio | Phúc | Nazir
    Shota | Matsushita | Yoshito | Takeshita | Kinoshita | Shitara | Fukuda | Fukushima | Abo | Sho
    Room A55 | Class 3-B | A B C D | Sex education | Homo sapiens | Magna cum laude | Maine Coon
    A chink in the armour | Blue tits sing | Grape therapist | Cocktail class | benkyou shite ne
    しょうた | ショウタ | ゆうくん | いぐち | かわた | かなか | かつやま | どかた | わにぐち | くりちゃん
    たかなか | はなあなるみ | やまだ まんたろう | しんこ | 池沼 | 金玉均 | 満子 | 運行 | マンゴー
    なのはな組 | なのはな | ひまわり2くみ | 女の子チーム | 3年B組 | ぱちんこ | パチンコ | ガチンコ対決
    ちんちん電車 | アナログ | アナリスト | シネマ | ばかり | バカンス | アホウドリ | エセックス | スカンク
    うんこうじかん | いちまんこえた | 死ねない | おいしいですしね | 気持ちがいい | きもちがいい | ころころ`);
  expect(innocent.filter(findAbuse)).toEqual([]);
});

test("abuse is found in a sentence, and through the usual disguises", () => {
  const abusive = each(`
    Taro is a bitch | you WHORE | motherfucker | xXfuckerXx | BigSlut | slut69 | sh1t | a$$ | b!tch
    s l u t | f.u.c.k | shiiiit | ａｓｓｈｏｌｅ | sl\u200but | Ken is a dick | kill yourself | cock | sex
    うんこ | ウンコ | ｳﾝｺ | うんこまん | ちんこ太郎 | たろうはきちがい | 太郎はキチガイだ | 田中死ね | しね
    たろう しね | バカ | はなこのばかやろう | 山田きもい | セックスしたい | kichigai | 3組のヤリマン`);
  expect(abusive.filter((text) => !findAbuse(text))).toEqual([]);
});

test("the word is given as it can be found in the text", () => {
  expect(["Ken the Bastard", "太郎はキチガイだ"].map(findAbuse)).toEqual(["bastard", "キチガイ"]);
});

test("every built-in answer may be someone's name", () => {
  const words = builtInLists.flatMap(({ id }) => listAnswers(id));
  expect(words.length).toBeGreaterThan(5000);
  const written = words.flatMap(({ word, spellings }) => [word, ...spellings]);
  expect(written.filter(findAbuse)).toEqual([]);
});
