import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../../platform/api";
import { signOut } from "../../platform/sign-out";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/states";
import type { Me, User } from "./auth";
import { ConfirmIdentity } from "./confirm-identity";
import { Devices } from "./devices";
import { GuestSetAside } from "./guest-here";
import { Profile } from "./profile";
import { WaysIn } from "./ways-in";
import { YourData } from "./your-data";

const useText = defineText({
  en: { lead: "Your games, streaks and settings follow you to every device.", signOut: "Sign out" },
  ja: { lead: "記録と設定は、ログインしたすべての端末で共通です。", signOut: "ログアウト" },
});

const DELIVERY_CHECK_MS = 2000;

interface SignedInProps {
  title: string;
  site: Me;
  user: User;
  notices: ReactNode;
}

export function SignedIn({ title, site, user, notices }: SignedInProps) {
  const text = useText();
  const {
    data: security,
    error,
    refetch,
  } = useQuery({
    ...trpc.account.security.queryOptions(),
    refetchInterval: ({ state }) =>
      site.mail && state.data?.confirmation?.state === "waiting" && DELIVERY_CHECK_MS,
  });
  return (
    <Page
      title={title}
      lead={text.lead}
      actions={
        <Button small onClick={() => signOut(site.playerId ?? undefined)}>
          {text.signOut}
        </Button>
      }
    >
      {notices}
      <GuestSetAside />
      {security ? (
        <ConfirmIdentity site={site} user={user} security={security}>
          <Profile user={user} confirmation={security.confirmation} sendsMail={site.mail} />
          <WaysIn site={site} user={user} security={security} />
          <Devices devices={security.devices} />
          <YourData security={security} />
        </ConfirmIdentity>
      ) : (
        <Pending error={error} retry={refetch} />
      )}
    </Page>
  );
}
