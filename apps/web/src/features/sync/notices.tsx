import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { api, trpc } from "../../platform/api";
import { departure } from "../../platform/forget-player";
import { refusedGuess } from "../../platform/outbox/guesses";
import { noRoom } from "../../platform/outbox/practice";
import { storedNames, subscribeToStorage, useStored } from "../../platform/storage";
import { defineText } from "../../platform/text";
import { IconButton, Link } from "../../ui/button";
import { useReportText } from "../../ui/report/text";

const useText = defineText({
  en: {
    remote: "You were signed out here, from another device or because the session ended.",
    here: "You’re signed out.",
    kept: " What was unsent is kept, and goes when you sign in to that account again.",
    signIn: "Sign in again",
    refused: (word: string) => `Your guess “${word}” was not accepted.`,
    late: (word: string) => `“${word}” was right, but it arrived after the word had closed.`,
    toBoard: "See the board",
    noRoom: "Storage on this site is full. Your practice stays on this device until there is room.",
    signInForRoom: "Sign in to save it",
    askForRoom: "Ask the operator",
    suspended:
      "An admin has suspended you from challenges, groups and reports, and your challenges’ links are off. You can still play alone.",
    takenDown: (texts: string[], more: number) =>
      `An admin took down what you wrote: ${texts.join(", ")}${more ? `, and ${more} more` : ""}.`,
    ask: "Whom to ask",
    dismiss: "Dismiss",
  },
  ja: {
    remote: "ほかの端末での操作か有効期限切れにより、ログアウトしました。",
    here: "ログアウトしました。",
    kept: "未送信の記録は保存してあり、同じアカウントでログインすると送信します。",
    signIn: "ログインし直す",
    refused: (word) => `回答「${word}」は受け付けられませんでした。`,
    late: (word) => `「${word}」は正解でしたが、届いたときには締め切られていました。`,
    toBoard: "盤面を見る",
    noRoom: "保存容量がいっぱいです。空きができるまで、練習の記録はこの端末に残ります。",
    signInForRoom: "ログインして保存",
    askForRoom: "運営者に相談",
    suspended:
      "管理者が、挑戦状・グループ・通報の利用を停止しました。作った挑戦状も開けません。ひとりで遊ぶことはできます。",
    takenDown: (texts, more) =>
      `あなたの投稿を管理者が削除しました：${texts.join("、")}${more ? `、ほか${more}件` : ""}`,
    ask: "お問い合わせ",
    dismiss: "閉じる",
  },
});

function Bar(props: { children: ReactNode; href: string; link: string; onDismiss(): void }) {
  return (
    <div role="status" className="border-b bg-wash">
      <div className="mx-auto flex max-w-6xl items-center justify-between gap-2 pr-1 pl-3 text-sm">
        <p className="py-1.5">
          {props.children}{" "}
          <Link className="link" href={props.href}>
            {props.link}
          </Link>
        </p>
        <IconButton icon={X} label={useText().dismiss} onClick={props.onDismiss} />
      </div>
    </div>
  );
}

/** A game fills the screen, and gives up this much so that its keys stay on it. */
function makeRoom(element: HTMLDivElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty("--notice-height", `${element.offsetHeight}px`),
  );
  observer.observe(element);
  return () => {
    observer.disconnect();
    style.removeProperty("--notice-height");
  };
}

const firstRefused = () => storedNames("refused.").find((gameId) => refusedGuess(gameId).get());

/** What happened while the player was not looking: a sign-out, or the refusal of work that waited. */
export function Notices({ children }: { children?: ReactNode }) {
  const text = useText();
  const left = useStored(departure);
  const gameId = useSyncExternalStore(subscribeToStorage, firstRefused, () => undefined);
  const refused = gameId && refusedGuess(gameId).get();
  const full = useStored(noRoom);
  const isFull = full && !full.isDismissed;
  const { data: about, refetch } = useQuery(
    trpc.reports.aboutMe.queryOptions(undefined, { retry: false }),
  );
  const [knowsSuspended, setKnowsSuspended] = useState(false);
  const isSuspended = about?.isSuspended && !knowsSuspended;
  const { subjects } = useReportText();
  const takedowns = (about?.takedowns ?? []).map(
    ({ subject, texts }) =>
      `${subjects[subject]} “${texts.join(" · ").replace(/^(.{40}).+/su, "$1…")}”`,
  );
  if (!left && !refused && !isFull && !children && !isSuspended && takedowns.length === 0)
    return null;
  return (
    <div ref={makeRoom}>
      {children}
      {isSuspended && (
        <Bar href="/about" link={text.ask} onDismiss={() => setKnowsSuspended(true)}>
          {text.suspended}
        </Bar>
      )}
      {takedowns.length > 0 && (
        <Bar
          href="/about"
          link={text.ask}
          onDismiss={() =>
            api.reports.acknowledge.mutate().then(
              () => refetch(),
              () => {},
            )
          }
        >
          {text.takenDown(takedowns, about?.more ?? 0)}
        </Bar>
      )}
      {left && (
        <Bar href="/account" link={text.signIn} onDismiss={() => departure.set(undefined)}>
          {left.isRemote ? text.remote : text.here}
          {left.isWorkKept && text.kept}
        </Bar>
      )}
      {isFull && (
        <Bar
          href={full.isForGuests ? "/account" : "/about"}
          link={full.isForGuests ? text.signInForRoom : text.askForRoom}
          onDismiss={() => noRoom.set({ ...full, isDismissed: true })}
        >
          {text.noRoom}
        </Bar>
      )}
      {refused && (
        <Bar
          href={`/game/${gameId}`}
          link={text.toBoard}
          onDismiss={() => refusedGuess(gameId).set(undefined)}
        >
          {(refused.failure.detail as { isRight?: boolean } | undefined)?.isRight
            ? text.late(refused.word)
            : text.refused(refused.word)}
        </Bar>
      )}
    </div>
  );
}
