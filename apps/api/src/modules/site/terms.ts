import type { Locale } from "@itsumoji/core/site";

export const TERMS: Record<Locale, string> = {
  en: `These terms are between you and the operator who is named below. If you are a child, read them with a parent or a teacher.

## What you write

Clues, nicknames, the names of groups and your word lists are seen by other people. Do not use them to:

- insult, threaten or bully anyone
- say anything sexual or hateful
- give away someone’s private details, or pretend to be someone else
- advertise, or share what you have no right to share

What you write stays yours. You let this site store it, and show it to those you share it with.

## Using the site

Do not try to reach other people’s records, get round a limit or a suspension, or slow the site down for others. A teacher who makes a class is responsible for any consent that its pupils need.

## If a rule is broken

Anyone who sees a clue or a name can report it. An admin may take it down, suspend its writer from challenges and groups, or delete the player. If you think that a decision is wrong, write to the operator.

## No guarantee

The site is offered as it is. Words and meanings may be wrong, and the site may change, pause or close. You can download or delete your data at any time on the [account page](/account). Nothing here takes away rights that the law gives you.`,
  ja: `この規約は、利用する方と下記の運営者との間の約束です。お子さんは、おうちの人や先生といっしょに読んでください。

## 投稿について

手がかり、グループなどでの名前、グループ名、単語リストは、ほかの人の目にふれます。次のことには使わないでください。

- 悪口、おどし、いじめ
- 性的な表現や、差別的な表現
- ほかの人の個人情報を書くことや、なりすまし
- 宣伝や、権利のないものの掲載

書いたものの権利は、書いた人に残ります。このサイトはそれを保存し、共有した相手に表示します。

## サイトの利用について

ほかの人の記録をのぞこうとすること、制限や利用停止をすり抜けること、サイトに過度な負荷をかけることは禁止します。クラスを作る先生は、生徒の利用に必要な同意を得てください。

## 違反があったとき

手がかりや名前は、見た人ならだれでも通報できます。サイトの管理者は、投稿の削除、挑戦状やグループの利用停止、プレイヤーの削除を行うことがあります。判断に誤りがあると思われるときは、運営者へご連絡ください。

## 保証について

このサイトは現状のまま提供されます。単語や意味に誤りがあることや、サービスを変更・中断・終了することがあります。ご自分のデータは、[アカウントのページ](/account)でいつでもダウンロードや削除ができます。この規約は、法律で認められた権利を制限するものではありません。`,
};
