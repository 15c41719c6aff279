import { useQuery } from "@tanstack/react-query";
import { api, type Outputs, queryClient, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, plural } from "../../platform/text";
import { ConfirmButton } from "../../ui/confirm";
import { ErrorNotice, Notice } from "../../ui/states";

type Guest = NonNullable<Outputs["account"]["guest"]>;

const useText = defineText({
  en: {
    who: ({ places, lists, games, words }: Guest) =>
      places.length > 0
        ? places.map(({ nickname, group }) => `${nickname} (${group})`).join(", ")
        : `a guest with ${lists > 0 ? plural(lists, "word list") : games > 0 ? plural(games, "game") : plural(words, "word")}`,
    bringGames: (games: number) =>
      `Bring the ${plural(games, "game")} played here into the account`,
    bringWords: (words: number) =>
      `Bring the ${plural(words, "word")} learnt here into the account`,
    bringAll: (who: string) => `I am ${who}. Bring my groups and games into the account`,
    willWait: (who: string) =>
      `This browser is being used by ${who}. Signing in takes nothing of theirs, and signing out gives it back to them.`,
    waits: (who: string) =>
      `This browser was being used by ${who}. Nothing of theirs is in this account, and signing out gives the browser back to them.`,
    claim: "That’s me: bring it in",
    question: (who: string) => `Are you ${who}?`,
    consequence: (games: number) =>
      `Their groups, lists, word book and ${plural(games, "game")} become this account’s. It can’t be undone.`,
  },
  ja: {
    who: ({ places, lists, games, words }) =>
      places.length > 0
        ? places.map(({ nickname, group }) => `${nickname}さん（${group}）`).join("、")
        : `ゲスト（${lists > 0 ? `単語リスト${lists}個` : games > 0 ? `${games}ゲーム` : `単語帳${words}語`}）`,
    bringGames: (games) => `この端末で遊んだ${games}ゲームをアカウントに引き継ぐ`,
    bringWords: (words) => `この端末の単語帳（${words}語）をアカウントに引き継ぐ`,
    bringAll: (who) => `${who}本人です。グループと記録をアカウントに引き継ぐ`,
    willWait: (who) =>
      `このブラウザーは${who}が使っています。ログインしてもその記録は引き継がれず、ログアウトすると元に戻ります。`,
    waits: (who) =>
      `このブラウザーは${who}が使っていました。その記録はこのアカウントに入っておらず、ログアウトすると元に戻ります。`,
    claim: "本人なので引き継ぐ",
    question: (who) => `${who}本人ですか？`,
    consequence: (games) =>
      `グループ、単語リスト、単語帳、${games}ゲームの記録が、このアカウントのものになります。元には戻せません。`,
  },
});

export const useGuest = () => useQuery(trpc.account.guest.queryOptions()).data;

/** Others rely on them, so a sign-in leaves them out. */
export const isReliedOn = (guest: Guest | null | undefined) =>
  !!guest && (guest.places.length > 0 || guest.lists > 0);

const hasNothing = (guest: Guest) => !isReliedOn(guest) && guest.games + guest.words === 0;

const refetchGuest = () => queryClient.invalidateQueries(trpc.account.guest.queryFilter());

/** On the form: what signing in or up would bring, and the choice to leave it. */
export function GuestChoice({ isNewAccount }: { isNewAccount: boolean }) {
  const [text, guest] = [useText(), useGuest()];
  const choose = useSingleMutation(
    trpc.account.leaveGuestOut.mutationOptions({ onSuccess: refetchGuest }),
  );
  if (!guest || hasNothing(guest)) return null;
  const canJoin = guest.places.every((place) => place.canJoin);
  if (isReliedOn(guest) && !(isNewAccount && canJoin)) {
    return <Notice>{text.willWait(text.who(guest))}</Notice>;
  }
  const bringOwn = guest.games > 0 ? text.bringGames(guest.games) : text.bringWords(guest.words);
  const isLeftOut = choose.isPending ? choose.variables.isLeftOut : guest.isLeftOut;
  return (
    <>
      <label className="flex min-h-9 items-center gap-2 text-sm">
        <input
          type="checkbox"
          checked={!isLeftOut}
          onChange={({ target }) => choose.mutate({ isLeftOut: !target.checked })}
          className="size-4 shrink-0 accent-accent"
        />
        {isReliedOn(guest) ? text.bringAll(text.who(guest)) : bringOwn}
      </label>
      <ErrorNotice error={choose.error} />
    </>
  );
}

/** Once signed in: who was set aside. */
export function GuestSetAside() {
  const [text, guest] = [useText(), useGuest()];
  if (!guest || hasNothing(guest)) return null;
  const who = text.who(guest);
  return (
    <Notice>
      <p>{text.waits(who)}</p>
      {guest.canJoin && (
        <ConfirmButton
          small
          className="mt-2"
          question={text.question(who)}
          consequence={text.consequence(guest.games)}
          onConfirm={() =>
            api.account.claimGuest.mutate().then(() => queryClient.invalidateQueries())
          }
        >
          {text.claim}
        </ConfirmButton>
      )}
    </Notice>
  );
}
