"use client";

import { ChevronLeft, Play } from "lucide-react";
import { useListName } from "../../platform/lists";
import { ButtonLink } from "../../ui/button";
import { Page } from "../../ui/page";
import { Empty } from "../../ui/states";
import { ForAdmins, Tabs } from "./frame";
import { ListImport } from "./list-import";
import { ListSettings } from "./list-settings";
import { useListText } from "./list-text";
import { Publish } from "./publish/publish";
import { ReleaseNotice } from "./release-notice";
import { Requests } from "./requests/requests";
import { Results } from "./schedule/results";
import { Schedule } from "./schedule/schedule";
import { useReasons, useStudioText } from "./shared-text";
import type { StudioList } from "./types";
import { Words } from "./words/words";

const SCREENS = {
  words: Words,
  import: ListImport,
  publish: Publish,
  schedule: Schedule,
  requests: Requests,
  results: Results,
  settings: ListSettings,
};
const TABS = Object.keys(SCREENS) as (keyof typeof SCREENS)[];
const NEED_PUZZLES = ["schedule", "requests", "results"];

function OpenList({ list, tab: asked }: { list: StudioList; tab: string | undefined }) {
  const [text, studio] = [useListText(), useStudioText()];
  const name = useListName()(list);
  const tab = TABS.find((it) => it === asked) ?? "words";
  const Screen = SCREENS[tab];
  const base = `/admin/lists/${list.id}`;
  const badges = {
    publish: list.edited && (
      <span
        role="img"
        aria-label={text.edited}
        title={text.edited}
        className="size-2 rounded-full bg-accent"
      />
    ),
    requests: list.feedback > 0 && <span className="badge">{list.feedback}</span>,
  };
  const tabs = TABS.map((it) => ({
    href: it === "words" ? base : `${base}/${it}`,
    label: text.tabs[it],
    current: it === tab,
    badge: it === "publish" || it === "requests" ? badges[it] : undefined,
  }));
  const lead = [
    text.shape(list.length, list.maxGuesses),
    list.version ? text.published(list.version, list.answers) : text.notPublished,
    list.retired && text.retired,
  ];
  const actions = (
    <>
      <ButtonLink small variant="quiet" href="/admin">
        <ChevronLeft aria-hidden />
        {text.allLists}
      </ButtonLink>
      {list.version > 0 && !list.retired && (
        <ButtonLink small href={`/play/${list.id}`}>
          <Play aria-hidden />
          {text.play}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page wide title={name} lead={lead.filter(Boolean).join(" · ")} actions={actions}>
      <Tabs label={name} tabs={tabs} />
      <h2 className="sr-only">{text.tabs[tab]}</h2>
      {(tab === "words" || tab === "publish") && (
        <ReleaseNotice list={list} withLink={tab === "words"} />
      )}
      {list.version === 0 && NEED_PUZZLES.includes(tab) ? (
        <Empty action={<ButtonLink href={`${base}/publish`}>{studio.toPublish}</ButtonLink>}>
          {studio.unpublished}
        </Empty>
      ) : (
        <Screen list={list} />
      )}
    </Page>
  );
}

export function ListPage({ id, tab }: { id: string; tab: string | undefined }) {
  const { allLists } = useListText();
  const { studio } = useStudioText();
  const reasons = useReasons();
  return (
    <ForAdmins>
      {(lists) => {
        const list = lists.find((it) => it.id === id);
        if (list) return <OpenList key={id} list={list} tab={tab} />;
        return (
          <Page title={studio}>
            <Empty action={<ButtonLink href="/admin">{allLists}</ButtonLink>}>
              {reasons()["no-such-list"]}
            </Empty>
          </Page>
        );
      }}
    </ForAdmins>
  );
}
