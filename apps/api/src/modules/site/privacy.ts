import { type Locale, REMINDER_DAYS } from "@itsumoji/core/site";
import type { Prisma } from "../../generated/client";
import type { Config } from "../../platform/config";
import { KEPT_DAYS as DAYS } from "../../platform/retention";

/** What is stored, and for how long. */
const STORED = {
  play: {
    en: `**Your play.** A random id, your time zone and settings; your games, with their guesses, times and help; reviews, with the guesses of games that you played elsewhere; imported records and your word book; and words that you suggest or query. Kept until you delete them, but games of a class list go if the teacher who owns it deletes their own data. A guest who never guessed and has nothing else here is deleted after ${DAYS.idleGuest} days without a game.`,
    ja: `**プレイ記録**：ランダムなID、タイムゾーン、設定、ゲーム（回答・時刻・お助けの利用）、振り返り（ほかのサイトで遊んだゲームの回答を含む）、引き継いだ記録、単語帳、単語への要望。削除するまで保存します。クラスの単語リストでのゲームは、リストを作った先生が自分のデータを削除すると消えます。一度も回答せず、ほかに記録もないゲストは、ゲームを開かないまま${DAYS.idleGuest}日たつと削除します。`,
  },
  account: {
    en: "**Your account, if you make one.** Its name, language and email address, any new address that you ask for, a hash of the password, the name, kind and public half of each passkey, and your id at any provider that you sign in with. Kept until you delete the account.",
    ja: "**アカウント（作った場合）**：名前、メールアドレス（変更を申し込んだアドレスを含む）、言語、パスワードのハッシュ値、パスキーの名前・種類・公開鍵、ログインに使う外部サービスでのID。アカウントを削除するまで保存します。",
  },
  devices: {
    en: `**Signed-in devices.** The browser’s description of itself, and when it signed in and last came. Kept until you sign out, or for ${DAYS.session} days after the last visit.`,
    ja: `**ログイン中の端末**：ブラウザーの種類、ログインと最終利用の日時。ログアウトするか、最後の利用から${DAYS.session}日たつまで保存します。`,
  },
  mail: {
    en: "**Mail to you.** A message is kept, encrypted, until it is sent or given up. What checks its link is kept until the link expires, within a day.",
    ja: "**お送りするメール**：送信が終わるか中止になるまで、暗号化して保存します。リンクの確認に使う情報は、有効期限（1日以内）まで保存します。",
  },
  reminders: {
    en: `**A daily reminder, if you ask for one.** Its list, hour and language, when it was last sent, and your browser’s address and keys at its push service. Kept until you turn it off, sign out, or ignore ${REMINDER_DAYS} in a row.`,
    ja: `**毎日のお知らせ（申し込んだ場合）**：リスト、時刻、言語、最後に送った日時、ブラウザーの通知サービスでの宛先と暗号鍵。止めるか、ログアウトするか、${REMINDER_DAYS}回続けて遊ばなくなるまで保存します。`,
  },
  together: {
    en: "**What you make and join.** Challenges, groups, class lists and rounds, with the clues and nicknames in them, when you joined, your line on a class’s roster, and any code or card that a teacher makes to open your place on another device. Kept until you or their owner delete them, or you leave the group. A name on a roster, with its results, is the class’s record: it stays until the teacher deletes it. A class keeps a digest of a removed pupil’s id and name until its link is renewed. A class list keeps its earlier versions.",
    ja: "**作ったもの・参加したもの**：挑戦状、グループ、クラスの単語リスト、ラウンドと、その手がかりや名前、参加した日時、クラスの名簿、別の端末で入るために先生が発行するコードや参加カード。ご自分か作成者が削除するか、グループを退会するまで保存します。名簿の名前とその結果はクラスの記録なので、先生が削除するまで残ります。クラスから外された生徒のIDと名前は、リンクを作り直すまでハッシュ値で保存します。クラスの単語リストは、以前の版も保存します。",
  },
  reports: {
    en: `**Reports.** The reported text, who wrote it, who reported it, and their reason and note; and any text that an admin takes down. Kept until ${DAYS.report} days after an admin decides, or until the writer is deleted. A suspension is kept until it is lifted.`,
    ja: `**通報**：通報された内容、書いた人、通報した人、理由と補足、管理者が削除した投稿。管理者の対応から${DAYS.report}日たつか、書いた人のデータが削除されるまで保存します。利用停止の状態は、解除されるまで保存します。`,
  },
  studio: {
    en: "**What admins do.** Their changes to lists, the answers that they look at, and each decision on a player, with that player’s id. Kept as long as the site.",
    ja: "**管理者の操作**：リストの変更、答えの閲覧、プレイヤーへの対応（相手のIDを含む）。サイトが続くかぎり保存します。",
  },
  limits: {
    en: `**Counts that stop abuse.** Recent requests are counted under your id, your IP address, or a digest of an email address that was typed in, for about an hour. How much you and your network have stored is counted for ${DAYS.storedBytes} days, under your id and a digest of the IP address.`,
    ja: `**不正利用を防ぐための回数**：ID、IPアドレス、入力されたメールアドレスのハッシュ値ごとに、操作の回数を約1時間保存します。保存したデータの量は、IDとIPアドレスのハッシュ値ごとに${DAYS.storedBytes}日間数えます。`,
  },
  refusedGuesses: {
    en: "**Guesses that are not words** are counted for the curators, with no record of who made them.",
    ja: "**辞書になかった回答**：単語リストの改善のため、回数だけを数えます。だれの回答かは記録しません。",
  },
} satisfies Record<string, Record<Locale, string>>;

/** Where the page describes each table. A new table does not compile until it is placed here. */
export const DESCRIBED_IN: Record<Prisma.ModelName, keyof typeof STORED | "nothing personal"> = {
  Account: "account",
  AddressUsage: "limits",
  AnswerLook: "studio",
  AuditEntry: "studio",
  Baseline: "play",
  Block: "nothing personal",
  Challenge: "together",
  Challenger: "together",
  CollectedLoss: "play",
  Dictionary: "nothing personal",
  DraftAnalysis: "nothing personal",
  DraftChange: "studio",
  Feedback: "play",
  Game: "play",
  Group: "together",
  Help: "play",
  Job: "mail",
  List: "together",
  ListVersion: "together",
  Member: "together",
  Passkey: "account",
  PastList: "together",
  Player: "play",
  Puzzle: "nothing personal",
  RateLimit: "limits",
  RefusedGuess: "refusedGuesses",
  Reminder: "reminders",
  Report: "reports",
  OutsideReview: "play",
  Review: "play",
  Round: "together",
  Seat: "together",
  Session: "devices",
  SiteValue: "nothing personal",
  User: "account",
  Verification: "mail",
  WordCard: "play",
};

const bullets = (items: (string | false | undefined)[]) =>
  items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");

const stored = (locale: Locale) => bullets(Object.values(STORED).map((item) => item[locale]));

const providersOf = ({ google, github }: Config) =>
  [google && "Google", github && "GitHub"].filter(Boolean);

export const PRIVACY: Record<Locale, (config: Config) => string> = {
  en: (
    config,
  ) => `You can play, and join a class, without giving an email address or your real name. This site has no adverts and no analytics.

## What is stored, and for how long

${stored("en")}

The game’s own log holds no IP address. The operator’s web server or host may keep a log that does.${config.mail ? "" : " This site sends no mail, so a link that would be mailed to you is shown to the operator, with your email address, in the server’s output."}

## In your browser

One cookie tells the site who you are. A guest’s lasts ${DAYS.guestCookie} days from the last visit, and an account’s up to ${DAYS.session}. Another holds your settings for a year, and signing in may set a few that help with that. The browser also stores your games and word lists, so that you can play offline.

## Who sees it

${bullets([
  "A group’s members see your nickname and your games of its puzzles and rounds. A class’s teachers also see your practice of its lists. Anyone who has its link sees the names on its roster that nobody has picked.",
  "Anyone with a challenge’s link sees its clue and its maker’s chosen name. The maker sees the guesses and chosen names of those who play.",
  "Other players see a puzzle’s results only as totals.",
  "Admins see each account’s name and address, challenges’ clues and names, when a player first came, and how many things they have made. They see a name or a word inside a group or class only when it is reported. They read a report’s reason and note, but are not shown who sent it.",
  "The operator holds the database and its backups, and so can read what is in them.",
  "A reminder travels through the push service of your browser’s maker, such as Google, Apple, Mozilla or Microsoft. It learns that this site sent you a message, and when, but cannot read it.",
  "A word’s dictionary link opens weblio.jp, which learns of the word only if you follow it.",
  config.mail && "The operator’s mail service handles the mail that is sent to you.",
  providersOf(config).length > 0 &&
    `If you sign in with ${providersOf(config).join(" or ")}, they learn that you use this site.`,
])}

## Download or delete it

The [account page](/account) does both, for guests too. Deletion is immediate. Lists that you published as an admin, reports that you made and the admins’ log stay, without your name, and a group of yours may pass to another member. If you are on a class’s roster, that name and its results stay with the class, cut off from you, until its teacher deletes them. A class with no other teacher ends, and its lists are deleted with your pupils’ games of them. The counts that stop abuse run out as above. Earlier backups hold your data until the operator deletes them.

A guest who clears their cookies can no longer reach their record, so delete it first.`,

  ja: (
    config,
  ) => `メールアドレスや本名を入力しなくても、遊んだり、クラスに参加したりできます。このサイトには、広告もアクセス解析もありません。

## 保存する情報と期間

${stored("ja")}

ゲーム自体のログには、IPアドレスを記録しません。運営者のウェブサーバーやホスティング事業者が記録することはあります。${config.mail ? "" : "このサイトはメールを送らないため、メールでお送りするはずのリンクを、メールアドレスとともにサーバーの画面に出力し、運営者が見られるようにします。"}

## ブラウザーに保存するもの

利用者を見分けるためのCookieを使います。有効期間は最後の利用から、ゲストは${DAYS.guestCookie}日、アカウントは最長${DAYS.session}日です。ほかに、設定を1年間覚えておくCookieと、ログインの手続きに使うCookieがあります。オフラインでも遊べるよう、ゲームや単語リストもブラウザーに保存します。

## 情報を見られる人

${bullets([
  "グループのメンバーには、名前と、そのグループの問題やラウンドの結果が表示されます。クラスの先生には、クラスの単語リストでの練習の結果も表示されます。名簿のうちまだ選ばれていない名前は、リンクを知っている人に表示されます。",
  "挑戦状の手がかりと出題者がつけた名前は、リンクを知っている人ならだれでも見られます。出題者には、挑戦した人の回答と名前が表示されます。",
  "そのほかのプレイヤーには、問題ごとの集計だけが表示されます。",
  "サイトの管理者は、アカウントの名前とメールアドレス、挑戦状の手がかりと名前、利用を始めた日時、作ったものの件数を見られます。グループやクラスの中の名前や単語は、通報されたときにだけ見られます。通報の理由と補足も読めますが、だれが通報したかは表示されません。",
  "運営者はデータベースとバックアップを管理しているため、その内容を読むことができます。",
  "毎日のお知らせは、ブラウザーの提供元（Google、Apple、Mozilla、Microsoftなど）の通知サービスを経由します。このサイトから通知が届くことと、その時刻は伝わりますが、内容は暗号化されていて読めません。",
  "「辞書で調べる」は weblio.jp へのリンクです。開いたときにだけ、その単語が同サイトに伝わります。",
  config.mail && "お送りするメールは、運営者が使うメールサービスを経由します。",
  providersOf(config).length > 0 &&
    `${providersOf(config).join("や")}でログインすると、このサイトを利用していることがその事業者に伝わります。`,
])}

## ダウンロードと削除

どちらも[アカウントのページ](/account)で行えます。ゲストも同じです。削除はすぐに行われます。管理者として公開したリスト、送った通報、管理者の操作履歴は、名前を除いて残ります。作ったグループは、ほかのメンバーに引き継がれることがあります。クラスの名簿に載っている場合、その名前と結果は、あなたとのつながりを切ったうえで、先生が削除するまでクラスに残ります。ほかに先生がいないクラスは終了し、その単語リストと、そこでの生徒のゲームも消えます。不正利用を防ぐための回数は、上記の期間が過ぎると消えます。削除前のバックアップには、運営者が消すまでデータが残ります。

ゲストがCookieを消すと、自分の記録を開けなくなります。記録も消したいときは、先に削除してください。`,
};
