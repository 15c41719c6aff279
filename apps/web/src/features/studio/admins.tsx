"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { ConfirmAction, useAction } from "./action";
import { Loaded } from "./loaded";
import type { Admin } from "./types";

const useText = defineText({
  en: {
    email: "Email address of their account",
    help: "An admin can change every list, see coming answers, and add or remove admins.",
    add: "Make admin",
    you: "You",
    remove: "Remove",
    removeWho: (name: string) => `Remove ${name}`,
    confirm: "They keep their account and games, but can no longer open the studio.",
    confirmOwn: "You keep your account and games, but can no longer open the studio.",
  },
  ja: {
    email: "追加する人のメールアドレス",
    help: "管理者は、すべてのリストの変更、出題予定の確認、管理者の追加と解除ができます。",
    add: "管理者にする",
    you: "あなた",
    remove: "外す",
    removeWho: (name) => `${name}さんを外す`,
    confirm: "アカウントと成績は残りますが、スタジオは使えなくなります。",
    confirmOwn: "アカウントと成績は残りますが、あなたはスタジオを使えなくなります。",
  },
});

export function Admins() {
  const text = useText();
  const query = useQuery(trpc.admin.admins.all.queryOptions());
  const { run, isPending, notice } = useAction();
  const [email, setEmail] = useState("");
  const [leaving, setLeaving] = useState<Admin["admins"]["all"][number]>();

  async function grant() {
    if (await run(() => api.admin.admins.grant.mutate({ email }))) setEmail("");
  }

  return (
    <div className="flex max-w-xl flex-col gap-5">
      <Loaded query={query}>
        {(admins) => (
          <ul className="card divide-y py-1">
            {admins.map((admin) => (
              <li key={admin.id} className="flex items-center justify-between gap-3 py-3">
                <p className="min-w-0 [overflow-wrap:anywhere]">
                  <b>{admin.name}</b> {admin.own && <span className="badge">{text.you}</span>}
                  <span className="block text-sm text-soft">{admin.email}</span>
                </p>
                {admins.length > 1 && (
                  <Button
                    small
                    className="shrink-0"
                    aria-label={text.removeWho(admin.name)}
                    onClick={() => setLeaving(admin)}
                  >
                    {text.remove}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Form className="card flex flex-col gap-3" onSubmit={grant}>
        <TextField
          label={text.email}
          help={text.help}
          type="email"
          required
          maxLength={254}
          value={email}
          onChange={setEmail}
        />
        {notice}
        <Button type="submit" className="self-start" disabled={isPending}>
          {text.add}
        </Button>
      </Form>
      {leaving && (
        <ConfirmAction
          title={text.removeWho(leaving.name)}
          verb={text.remove}
          action={() => api.admin.admins.revoke.mutate({ id: leaving.id })}
          onClose={() => setLeaving(undefined)}
        >
          {leaving.own ? text.confirmOwn : text.confirm}
        </ConfirmAction>
      )}
    </div>
  );
}
