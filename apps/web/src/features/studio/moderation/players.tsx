"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { Form, TextField } from "../../../ui/fields";
import { Empty } from "../../../ui/states";
import { Loaded } from "../loaded";
import { PlayerBadges, PlayerDialog } from "./player-dialog";
import { useModerationText } from "./text";

export function Players() {
  const text = useModerationText();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [opened, setOpened] = useState<string>();
  const query = useQuery(trpc.admin.players.find.queryOptions({ search }));
  return (
    <div className="flex max-w-2xl flex-col gap-3">
      <Form className="card flex flex-col gap-3" onSubmit={() => setSearch(typed.trim())}>
        <TextField
          label={text.search}
          help={text.searchHelp}
          type="search"
          maxLength={254}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" className="self-start">
          {text.find}
        </Button>
      </Form>
      {!search && <h2 className="font-bold">{text.flagged}</h2>}
      <Loaded query={query}>
        {({ players }) =>
          players.length === 0 ? (
            <Empty>{search ? text.noneFound : text.noneFlagged}</Empty>
          ) : (
            <ul className="card divide-y py-1">
              {players.map((player) => (
                <li key={player.id}>
                  <button
                    type="button"
                    className="w-full py-3 text-left [overflow-wrap:anywhere] hover:text-accent"
                    onClick={() => setOpened(player.id)}
                  >
                    <bdi className="font-bold">{text.name(player)}</bdi>{" "}
                    <PlayerBadges player={player} />
                    <span className="block text-sm text-soft">{player.email}</span>
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {query.data?.hasMore && <p className="text-soft text-xs">{text.more}</p>}
      {opened && <PlayerDialog playerId={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
