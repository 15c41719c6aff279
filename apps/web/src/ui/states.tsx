"use client";

import type { ReactNode } from "react";
import { type Failure, failureOf, type ReasonText } from "../platform/api";
import { defineText } from "../platform/text";
import { Button, ButtonLink } from "./button";
import { useReasonText } from "./reason-text";

const useText = defineText({
  en: {
    loading: "Loading…",
    retry: "Try again",
    signIn: "Sign in",
    home: "Today’s puzzle",
    offline: "The server can’t be reached. Check your connection and try again.",
    failed: "Something went wrong on our side. Try again in a moment.",
    offensive: (word: string) => `“${word}” may offend other players. Use another word or name.`,
    takenDown: (text: string) => `An admin took “${text}” down, so it can’t be used again.`,
    ended: "This word list has ended. Your record and streak are kept.",
    record: "Your record",
    codes: {
      UNAUTHORIZED: "Sign in to see this.",
      FORBIDDEN: "You don’t have access to this.",
      NOT_FOUND: "There is nothing here. Check the link.",
      TOO_MANY_REQUESTS: "That was too many tries. Wait a minute and try again.",
      BAD_REQUEST: "That wasn’t accepted. Check what you entered.",
      PAYLOAD_TOO_LARGE: "That is too large to send.",
      CONFLICT: "Someone changed this meanwhile. Reload and try again.",
    } as Record<string, string>,
  },
  ja: {
    loading: "読み込み中…",
    retry: "もう一度試す",
    signIn: "ログイン",
    home: "今日の問題へ",
    offline: "サーバーにつながりません。通信状況を確かめて、もう一度お試しください。",
    failed: "サーバーで問題が起きました。少し待ってからお試しください。",
    offensive: (word) =>
      `「${word}」は、ほかの人を傷つけるおそれがあるため使えません。別のことばや名前にしてください。`,
    takenDown: (text) => `「${text}」は管理者が削除したため、もう使えません。`,
    ended: "この単語リストは公開を終了しました。成績と連続記録は残っています。",
    record: "成績を見る",
    codes: {
      UNAUTHORIZED: "ログインが必要です。",
      FORBIDDEN: "この操作をする権限がありません。",
      NOT_FOUND: "見つかりませんでした。リンクをお確かめください。",
      TOO_MANY_REQUESTS: "短い間に操作が集中しました。1分ほど待ってからお試しください。",
      BAD_REQUEST: "受け付けられませんでした。入力内容をお確かめください。",
      PAYLOAD_TOO_LARGE: "大きすぎて送信できません。",
      CONFLICT: "ほかの操作と重なりました。再読み込みしてお試しください。",
    },
  },
});

/** Words for a failed call: the screen's own for a `reason` that it knows, else general ones. */
export function useErrorText(): (error: unknown, reasons?: ReasonText) => string {
  const describe = useFailureText();
  return (error, reasons) => describe(failureOf(error), reasons);
}

const endedList = (detail: unknown) => (detail as { ended?: string } | undefined)?.ended;

/** The same for a failure that was stored. */
export function useFailureText(): (failure: Failure, reasons?: ReasonText) => string {
  const text = useText();
  const general: ReasonText = useReasonText();
  return ({ code, reason, detail }, reasons) => {
    if (!code) return text.offline;
    if (reason === "offensive-text") return text.offensive((detail as { word: string }).word);
    if (reason === "taken-down") return text.takenDown((detail as { text: string }).text);
    if (endedList(detail) && !reasons?.["no-such-list"]) return text.ended;
    return (reason && (reasons?.[reason] ?? general[reason])) || (text.codes[code] ?? text.failed);
  };
}

export function Loading() {
  return (
    <p role="status" className="py-10 text-center text-sm text-soft">
      {useText().loading}
    </p>
  );
}

/** Says that there is nothing yet, and offers the way to change that. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div className="flex flex-col items-center gap-3 rounded-xl border border-dashed px-4 py-8 text-center text-sm text-soft">
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Notice({ tone, children }: { tone?: "error" | "success"; children: ReactNode }) {
  const edge = { error: "border-accent", success: "border-correct", plain: "border-edge" };
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={`rounded-lg border-l-4 bg-wash px-3 py-2 text-sm ${edge[tone ?? "plain"]}`}
    >
      {children}
    </div>
  );
}

interface FailedProps {
  error: unknown;
  reasons?: ReasonText;
  retry?(): void;
  children?: ReactNode;
}

/** Stands in for content that could not be loaded, with the next step. */
export function Failed({ error, reasons, retry, children }: FailedProps) {
  const text = useText();
  const { code = "", detail } = failureOf(error);
  const ended = endedList(detail);
  const isFinal = ["NOT_FOUND", "FORBIDDEN", "BAD_REQUEST"].includes(code);
  return (
    <div className="flex flex-col items-center gap-3 px-4 py-8 text-center">
      <p role="alert">{useErrorText()(error, reasons)}</p>
      {ended && <ButtonLink href={`/stats?list=${ended}`}>{text.record}</ButtonLink>}
      {code === "UNAUTHORIZED" ? (
        <ButtonLink href="/account" variant="primary">
          {text.signIn}
        </ButtonLink>
      ) : isFinal ? (
        <ButtonLink href="/">{text.home}</ButtonLink>
      ) : (
        retry && <Button onClick={() => retry()}>{text.retry}</Button>
      )}
      {children}
    </div>
  );
}

/** Stands in for content until it has loaded, or says why it could not. */
export const Pending = (props: FailedProps) => (props.error ? <Failed {...props} /> : <Loading />);

/** Why an action failed, if it did. */
export function ErrorNotice({ error, reasons }: Pick<FailedProps, "error" | "reasons">) {
  const errorText = useErrorText();
  return error ? <Notice tone="error">{errorText(error, reasons)}</Notice> : null;
}
