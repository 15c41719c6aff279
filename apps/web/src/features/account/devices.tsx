import { Monitor, Smartphone } from "lucide-react";
import { api } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Section } from "../../ui/page";
import type { Security } from "./auth";
import { Failure } from "./form";
import { Row, Rows } from "./row";
import { useAction } from "./use-action";

const useText = defineText({
  en: {
    title: "Signed-in devices",
    unknown: "Unknown device",
    current: "This device",
    used: (day: string) => `Last used ${day}`,
    signOut: "Sign out",
    signOutNamed: (name: string) => `Sign out ${name}`,
  },
  ja: {
    title: "ログイン中の端末",
    unknown: "不明な端末",
    current: "この端末",
    used: (day) => `最終利用：${day}`,
    signOut: "ログアウト",
    signOutNamed: (name) => `${name} からログアウト`,
  },
});

export function Devices({ devices }: Pick<Security, "devices">) {
  const text = useText();
  const { locale } = useSettings();
  const signOut = useAction(
    (id: string) => api.account.signOutDevice.mutate({ id }),
    undefined,
    (id) => id,
  );
  return (
    <Section title={text.title}>
      <Rows>
        {devices.map(({ id, current, system, browser, lastUsedAt }) => {
          const name = [system, browser].filter(Boolean).join(" · ") || text.unknown;
          const day = new Date(lastUsedAt).toLocaleDateString(locale, { dateStyle: "medium" });
          const icon = system === "iPhone" || system === "Android" ? Smartphone : Monitor;
          return (
            <Row key={id} icon={icon} title={name} detail={current ? text.current : text.used(day)}>
              {!current && (
                <Button
                  small
                  aria-label={text.signOutNamed(name)}
                  onClick={() => signOut.mutate(id)}
                >
                  {text.signOut}
                </Button>
              )}
            </Row>
          );
        })}
      </Rows>
      <Failure error={signOut.error} />
    </Section>
  );
}
