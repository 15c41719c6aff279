import type { Locale } from "@itsumoji/core/site";

const EDRDG = "https://www.edrdg.org/";
const EDRDG_LICENCE = "https://www.edrdg.org/edrdg/licence.html";
const WORDFREQ = "[wordfreq](https://doi.org/10.5281/zenodo.7199437)";
const BY_SA = "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)";
const BY = "[CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)";

export const ABOUT: Record<Locale, string> = {
  en: `Itsumoji is a daily word game in Japanese kana and English. It is free software that anyone may host, and this site is run by the operator who is named below.

To report a clue or a name, use **Report** on the page where you saw it. For anything else, write to the operator.`,
  ja: `「いつもじ」は、かなと英語で毎日遊べることば当てゲームです。だれでも設置できるフリーソフトウェアで、このサイトは下記の運営者が運営しています。

不適切な手がかりや名前を見つけたら、そのページの「通報」からお知らせください。そのほかのご用件は、運営者へお問い合わせください。`,
};

/** The sources' licences require these, so they follow an operator's own text too. */
export const CREDITS: Record<Locale, string> = {
  en: `## Credits and licences

- **Japanese words** use the EDICT, JMdict, ENAMDICT and KANJIDIC files. These are the property of the [Electronic Dictionary Research and Development Group](${EDRDG}), and are used in conformance with the Group’s [licence](${EDRDG_LICENCE}). Their entries are selected, shortened and corrected, and the result is offered under ${BY_SA}. IPADIC, by the Nara Institute of Science and Technology, helps to rank them.
- **English words** come from SCOWL, by Kevin Atkinson, with Alan Beale’s 12Dicts, ENABLE and the UK Advanced Cryptics Dictionary (© J Ross Beresford 1993–1999), and from word-list, by Sindre Sorhus (MIT). They are ranked by the SUBTLEXus counts, as packaged by Zeke Sikelianos (ISC).
- **English meanings** come from WordNet 3.1, © 2011 Princeton University.
- **Further allowed words** are chosen and weighed with ${WORDFREQ}, by Robyn Speer (${BY_SA}). It draws on Google Books Ngrams, the Leeds Internet Corpus, Wikipedia, ParaCrawl, OpenSubtitles, Twitter, and the freely available SUBTLEX lists of Marc Brysbaert and others. Japanese compounds and names come from SudachiDict, by Works Applications, with parts of UniDic and NEologd (Apache 2.0).
- **Offensive words** start from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc. (${BY}), with words added and removed.
- A language model chose the built-in answers, and wrote their short definitions, levels and examples, and some meanings. They can be wrong.
- **The program** is © The Itsumoji contributors, under the MIT licence.`,
  ja: `## クレジットとライセンス

- **日本語の単語**：[電子辞書研究開発グループ](${EDRDG})が権利を持つ EDICT、JMdict、ENAMDICT、KANJIDIC を、同グループの[ライセンス](${EDRDG_LICENCE})に従って利用しています。項目を選び、短くし、修正したものを ${BY_SA} で提供します。出題語の候補を頻度順に並べるため、奈良先端科学技術大学院大学の IPADIC を使っています。
- **英単語**：Kevin Atkinson 氏の SCOWL（Alan Beale 氏の 12Dicts、ENABLE、UK Advanced Cryptics Dictionary © J Ross Beresford 1993–1999 を含む）と、Sindre Sorhus 氏の word-list（MIT）。出題語の候補を頻度順に並べるため、Zeke Sikelianos 氏がまとめた SUBTLEXus の頻度（ISC）を使っています。
- **英語の語義**：WordNet 3.1（© 2011 プリンストン大学）。
- **入力できる単語の追加**：Robyn Speer 氏の ${WORDFREQ}（${BY_SA}）で選び、重みをつけています。その出典は、Google Books Ngrams、Leeds Internet Corpus、Wikipedia、ParaCrawl、OpenSubtitles、Twitter、Marc Brysbaert 氏らが無償で公開している SUBTLEX です。日本語の複合語と固有名詞は、Works Applications の SudachiDict（UniDic と NEologd の一部を含む。Apache 2.0）によります。
- **要注意語の一覧**：List of Dirty, Naughty, Obscene, and Otherwise Bad Words（© 2012–2020 Shutterstock, Inc.、${BY}）をもとに、単語を追加・削除しています。
- 標準の出題語の選定、その説明・レベル・例文、一部の英語の語義は、AI（言語モデル）によるものです。誤りを含むことがあります。
- **プログラム**：© The Itsumoji contributors（MITライセンス）。`,
};
