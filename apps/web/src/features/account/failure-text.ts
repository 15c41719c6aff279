import { defineText, plural } from "../../platform/text";
import { useErrorText } from "../../ui/states";
import { AuthError } from "./auth";

const en = {
  wrongSignIn: "That email address and password don’t match. Check both, or reset your password.",
  wrongPassword: "That isn’t your current password.",
  taken: "That address already has an account. Sign in, or reset its password.",
  otherAccount: "Another account has that address, so yours has not changed.",
  confirmed: "That address is already confirmed.",
  email: "Enter an email address such as name@example.com.",
  name: "Enter a name of 1 to 40 characters.",
  password: "A password has 8 to 128 characters.",
  link: "That link has expired or has been used.",
  otherUser: "That link is for another account. Sign out, then open it again.",
  lastAdmin: "You are the only admin. Make someone else an admin in the studio first.",
  stale: "Confirm that it’s you to go on.",
  signedOut: "You have been signed out. Sign in again.",
  noPasskey: "No passkey was used. Try again when you are ready.",
  unknownPasskey: "That passkey no longer belongs to an account here. Sign in another way.",
  hasPasskey: "This device already has a passkey for your account.",
  manyPasskeys: "An account holds at most 20 passkeys. Remove one first.",
  notLinked:
    "That address already has an account. Sign in with its password, then connect the service.",
  linkedElsewhere: "That service is already connected to another account.",
  lastWayIn: "That is your only way to sign in. Set a password first.",
  declined: "The sign-in was cancelled.",
  failed: "That didn’t work. Try again in a moment.",
};

const useText = defineText({
  en: {
    ...en,
    wait: (minutes: number) => `Too many tries. Try again in ${plural(minutes, "minute")}.`,
  },
  ja: {
    wrongSignIn:
      "メールアドレスかパスワードが違います。入力し直すか、パスワードを再設定してください。",
    wrongPassword: "現在のパスワードが違います。",
    taken: "このメールアドレスは登録済みです。ログインするか、パスワードを再設定してください。",
    otherAccount: "そのメールアドレスは別のアカウントで使われているため、変更できません。",
    confirmed: "このメールアドレスは確認済みです。",
    email: "メールアドレスは name@example.com の形で入力してください。",
    name: "表示名は1〜40文字で入力してください。",
    password: "パスワードは8〜128文字で入力してください。",
    link: "このリンクは期限切れか、すでに使われています。",
    otherUser: "別のアカウント宛てのリンクです。ログアウトしてから開き直してください。",
    lastAdmin: "管理者がほかにいません。先にスタジオで別の人を管理者にしてください。",
    stale: "続けるには本人確認が必要です。",
    signedOut: "ログインが切れています。もう一度ログインしてください。",
    noPasskey: "パスキーの操作が完了しませんでした。もう一度お試しください。",
    unknownPasskey: "このパスキーは登録されていません。別の方法でログインしてください。",
    hasPasskey: "この端末のパスキーはすでに登録されています。",
    manyPasskeys: "パスキーは20個までです。先にどれかを削除してください。",
    notLinked: "このメールアドレスは登録済みです。パスワードでログインしてから連携してください。",
    linkedElsewhere: "すでに別のアカウントと連携されています。",
    lastWayIn: "ほかにログインする方法がありません。先にパスワードを設定してください。",
    declined: "ログインを中止しました。",
    failed: "うまくいきませんでした。少し待ってからお試しください。",
    wait: (minutes) => `試行回数が多すぎます。${minutes}分後にもう一度お試しください。`,
  },
});

/** Better Auth's codes and ours. Those in lower case come back from a provider, in the address. */
const CAUSES = new Map<string, keyof typeof en>(
  Object.entries({
    INVALID_EMAIL_OR_PASSWORD: "wrongSignIn",
    INVALID_PASSWORD: "wrongPassword",
    USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "taken",
    EMAIL_TAKEN: "otherAccount",
    EMAIL_ALREADY_VERIFIED: "confirmed",
    EMAIL_MISMATCH: "otherUser",
    INVALID_EMAIL: "email",
    VALIDATION_ERROR: "email",
    INVALID_NAME: "name",
    PASSWORD_TOO_SHORT: "password",
    PASSWORD_TOO_LONG: "password",
    INVALID_TOKEN: "link",
    TOKEN_EXPIRED: "link",
    USER_NOT_FOUND: "link",
    INVALID_USER: "otherUser",
    LAST_ADMIN: "lastAdmin",
    SESSION_NOT_FRESH: "stale",
    SESSION_EXPIRED: "stale",
    UNAUTHORIZED: "signedOut",
    AUTH_CANCELLED: "noPasskey",
    ERROR_CEREMONY_ABORTED: "noPasskey",
    ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY: "noPasskey",
    PASSKEY_NOT_FOUND: "unknownPasskey",
    ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED: "hasPasskey",
    TOO_MANY_PASSKEYS: "manyPasskeys",
    FAILED_TO_UNLINK_LAST_ACCOUNT: "lastWayIn",
    account_not_linked: "notLinked",
    account_already_linked_to_different_user: "linkedElsewhere",
    access_denied: "declined",
  } as const),
);

export const needsFreshSession = (error: unknown) =>
  error instanceof AuthError && CAUSES.get(error.code) === "stale";

export const isDeadLink = (error: unknown) =>
  error instanceof AuthError && CAUSES.get(error.code) === "link";

export function useFailureText(): (error: unknown) => string {
  const text = useText();
  const general = useErrorText();
  return (error) => {
    if (!(error instanceof AuthError)) return general(error);
    if (error.retryAfter) return text.wait(Math.ceil(error.retryAfter / 60));
    return text[CAUSES.get(error.code) ?? "failed"];
  };
}
