import type { Locale } from "@itsumoji/core/site";

interface Wording {
  subject: string;
  /** `{address}` stands for the recipient's. */
  lead: string;
  action: string;
  footnote: string;
}

const en = {
  greeting: (name: string) => `Hello ${name},`,
  signature: "Itsumoji",
  verify: {
    subject: "Confirm your email address for Itsumoji",
    lead: "Confirm that {address} is your address, so that you can always get back to your games.",
    action: "Confirm this address",
    footnote: "The link works for 24 hours. If you did not ask for it, do not open it.",
  },
  reset: {
    subject: "Reset your Itsumoji password",
    lead: "Choose a new password with this link. Your games and streaks stay as they are.",
    action: "Choose a new password",
    footnote:
      "The link works once, for one hour. If you did not ask for it, ignore this message: your password has not changed.",
  },
  passwordChanged: {
    subject: "Your Itsumoji password was changed",
    lead: "The password of your account was changed, and your other devices were signed out.",
    action: "Open your account",
    footnote: "If this was not you, reset your password from the sign-in page now.",
  },
  emailChanging: {
    subject: "Your Itsumoji email address is being changed",
    lead: "Someone who is signed in to your account asked to move it to another email address.",
    action: "Open your account",
    footnote: "If this was not you, reset your password from the sign-in page now.",
  },
};

export type MailKind = Exclude<keyof typeof en, "greeting" | "signature">;

const ja: typeof en & Record<MailKind, Wording> = {
  greeting: (name) => `${name} さん`,
  signature: "いつもじ",
  verify: {
    subject: "【いつもじ】メールアドレスの確認",
    lead: "パスワードを忘れたときに備えて、次のリンクからメールアドレス（{address}）の確認をお願いします。",
    action: "メールアドレスを確認する",
    footnote: "リンクの有効期限は24時間です。お心当たりがない場合は、リンクを開かないでください。",
  },
  reset: {
    subject: "【いつもじ】パスワードの再設定",
    lead: "次のリンクから新しいパスワードを設定してください。これまでの記録はそのまま残ります。",
    action: "パスワードを再設定する",
    footnote:
      "リンクは1回限り、1時間有効です。お心当たりがない場合は、このメールを破棄してください。パスワードは変更されていません。",
  },
  passwordChanged: {
    subject: "【いつもじ】パスワードが変更されました",
    lead: "アカウントのパスワードが変更されたため、ほかの端末からログアウトしました。",
    action: "アカウントを開く",
    footnote: "お心当たりがない場合は、すぐにログイン画面からパスワードを再設定してください。",
  },
  emailChanging: {
    subject: "【いつもじ】メールアドレス変更のお知らせ",
    lead: "アカウントのメールアドレスを変更する手続きが始まりました。",
    action: "アカウントを開く",
    footnote: "お心当たりがない場合は、すぐにログイン画面からパスワードを再設定してください。",
  },
};

export const wording: Record<Locale, typeof en> = { en, ja };
