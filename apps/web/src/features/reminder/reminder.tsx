"use client";

import { addDays, dayIn } from "@itsumoji/core/calendar";
import { useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { api, deviceTimeZone, failureOf, queryClient } from "../../platform/api";
import { listOptions, useListName } from "../../platform/lists";
import { pushSubscription, unsubscribeFromPush } from "../../platform/push-subscription";
import { useSettings } from "../../platform/settings";
import { sharedLink } from "../../platform/shared-link";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";
import { ErrorNotice } from "../../ui/states";
import { calendarFile } from "./calendar-file";
import { obstacleHere, subscribe } from "./subscribe";
import { useReminderText } from "./text";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

/** It is on only if both this browser and the server say so. */
const ownReminder = {
  queryKey: ["reminder"],
  async queryFn() {
    const [{ publicKey, reminders }, subscription] = await Promise.all([
      api.reminders.get.query(),
      pushSubscription().catch(() => undefined),
    ]);
    return { publicKey, own: reminders.find((it) => it.endpoint === subscription?.endpoint) };
  },
};

function Status({ list }: { list: string }) {
  const summary = useQuery({ ...listOptions(list), staleTime: 60_000 }).data;
  return useReminderText().on(useListName()(summary ?? { id: list }));
}

/** Turns this browser's reminder on for a list, changes its hour, or ends it. */
export function Reminder({ list }: { list: string }) {
  const text = useReminderText();
  const { locale } = useSettings();
  const titleId = useId();
  const [obstacle, setObstacle] = useState(obstacleHere);
  const { data } = useQuery({ ...ownReminder, enabled: !obstacle });
  const own = obstacle ? undefined : data?.own;
  const [chosen, choose] = useState<number>();
  // People tend to play at the same time each day.
  const hour = chosen ?? own?.hour ?? new Date().getHours();

  async function turnOn(hour: number) {
    const { publicKey } = data ?? (await api.reminders.get.query());
    const subscription = await subscribe(publicKey);
    if (typeof subscription !== "object") return setObstacle(subscription);
    const wish = { subscription, list: own?.listId ?? list, hour, locale };
    await api.reminders.set.mutate({ ...wish, timeZone: deviceTimeZone() });
  }

  /** With no connection it is enough that the browser lets go: the server learns at its next try. */
  async function turnOff(endpoint: string) {
    const isDone = await unsubscribeFromPush();
    await api.reminders.end.mutate({ endpoint }).catch((error) => isDone || Promise.reject(error));
    queryClient.setQueryData(ownReminder.queryKey, { ...data, own: undefined });
  }

  const change = useSingleMutation({
    mutationFn: (work: () => Promise<void>) => work(),
    onError(error) {
      if (failureOf(error).reason === "unknown-push-service") setObstacle("failed");
    },
    async onSettled() {
      await queryClient.invalidateQueries(ownReminder);
      if (own) choose(undefined);
    },
  });

  function addToCalendar() {
    const now = new Date();
    const firstDay = addDays(dayIn(deviceTimeZone(), now), hour > now.getHours() ? 0 : 1);
    const event = { title: text.event, link: sharedLink(`/play/${list}`), firstDay, hour, now };
    download("itsumoji.ics", calendarFile(event), "text/calendar");
  }

  return (
    <section aria-labelledby={titleId} className="flex flex-col gap-1">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span id={titleId} className="mr-auto font-medium text-sm">
          {text.title}
        </span>
        <div className="flex gap-2">
          <select
            aria-label={text.hour}
            className="h-9 rounded-lg border border-edge bg-card pl-1.5 text-sm"
            value={hour}
            onChange={({ target }) => {
              const next = Number(target.value);
              choose(next);
              if (own) void change.mutate(() => turnOn(next));
            }}
          >
            {HOURS.map((it) => (
              <option key={it} value={it}>
                {text.at(it)}
              </option>
            ))}
          </select>
          <Button
            small
            aria-busy={change.isPending}
            onClick={() =>
              obstacle
                ? addToCalendar()
                : change.mutate(() => (own ? turnOff(own.endpoint) : turnOn(hour)))
            }
          >
            {obstacle ? text.calendar : own ? text.turnOff : text.turnOn}
          </Button>
        </div>
      </div>
      <p aria-live="polite" className="text-soft text-xs">
        {obstacle ? text.obstacles[obstacle] : own ? <Status list={own.listId} /> : text.off}
      </p>
      {!obstacle && <ErrorNotice error={change.error} reasons={text.reasons} />}
    </section>
  );
}
