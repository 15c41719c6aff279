"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, trpc } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { ConfirmAction, useAction } from "../action";
import { Loaded } from "../loaded";
import { Time } from "../time";
import type { Admin } from "../types";
import { type Player, useModerationText } from "./text";

interface Question {
  title: string;
  verb: string;
  effects: (string | false)[];
  action(): Promise<unknown>;
}

export function PlayerBadges({ player }: { player: Player }) {
  const text = useModerationText();
  return (
    <>
      {player.isAdmin && <span className="badge">{text.admin}</span>}{" "}
      {player.isSuspended && <span className="badge">{text.suspended}</span>}
    </>
  );
}

function PlayerRecord({ player, onGone }: { player: Admin["players"]["get"]; onGone(): void }) {
  const text = useModerationText();
  const { run, isPending, notice } = useAction();
  const [asked, ask] = useState<Question>();
  const { players } = api.admin;
  const [playerId, name] = [player.id, text.name(player)];
  const restore = () => run(() => players.suspend.mutate({ playerId, suspended: false }));
  const suspend: Question = {
    title: text.suspendQuestion(name),
    verb: text.suspend,
    effects: [text.suspendEffect, !player.email && text.guestCaveat],
    action: () => players.suspend.mutate({ playerId, suspended: true }),
  };
  const takeDown = (key: string): Question => ({
    title: text.takeDownQuestion,
    verb: text.takeDown,
    effects: [text.effects.challenge, text.final],
    action: () => players.removeChallenge.mutate({ playerId, key }),
  });
  const takeDownAll: Question = {
    title: text.takeDownAllQuestion(name),
    verb: text.takeDownAll,
    effects: [text.takeDownAllEffect, text.final],
    action: () => players.removeEverything.mutate({ playerId }),
  };
  const remove: Question = {
    title: text.removeQuestion(name),
    verb: text.remove,
    effects: [text.removeEffect, text.final],
    action: () => players.delete.mutate({ playerId }).then(onGone),
  };
  const opener = (question: Question, variant?: "danger") => (
    <Button small variant={variant} className="shrink-0" onClick={() => ask(question)}>
      {question.verb}
    </Button>
  );
  return (
    <>
      <div className="flex flex-col gap-1 text-sm [overflow-wrap:anywhere]">
        <p>
          {player.email} <PlayerBadges player={player} />
        </p>
        <p>{text.counts(player.counts)}</p>
        <p className="text-soft text-xs">
          {playerId} · {text.since} <Time at={player.since} />
        </p>
        <p className="text-soft text-xs">{text.private}</p>
      </div>
      {notice}
      <div className="flex flex-wrap gap-2">
        {player.isSuspended ? (
          <Button small disabled={isPending} onClick={restore}>
            {text.restore}
          </Button>
        ) : (
          !player.isAdmin && opener(suspend)
        )}
        {opener(takeDownAll)}
        {!player.isAdmin && opener(remove, "danger")}
      </div>
      {player.challenges.length > 0 && (
        <section>
          <h3 className="font-bold text-sm">{text.challenges}</h3>
          <ul className="divide-y text-sm">
            {player.challenges.map(({ key, texts }) => (
              <li key={key} className="flex items-center justify-between gap-3 py-2">
                <bdi className="min-w-0 [overflow-wrap:anywhere]">{texts.join(" · ")}</bdi>
                {opener(takeDown(key))}
              </li>
            ))}
          </ul>
        </section>
      )}
      {asked && (
        <ConfirmAction
          title={asked.title}
          verb={asked.verb}
          action={asked.action}
          onClose={() => ask(undefined)}
        >
          {asked.effects.map((effect) => effect && <p key={effect}>{effect}</p>)}
        </ConfirmAction>
      )}
    </>
  );
}

export function PlayerDialog({ playerId, onClose }: { playerId: string; onClose(): void }) {
  const text = useModerationText();
  const query = useQuery(trpc.admin.players.get.queryOptions({ playerId }, { gcTime: 0 }));
  return (
    <Dialog title={query.data ? text.name(query.data) : text.player} onClose={onClose}>
      <Loaded query={query}>{(player) => <PlayerRecord player={player} onGone={onClose} />}</Loaded>
    </Dialog>
  );
}
