"use client";

import { Plus } from "lucide-react";
import { useState } from "react";
import { useLanguageNames, useListName } from "../../platform/lists";
import { Badges } from "../../ui/badges";
import { Button, Link } from "../../ui/button";
import { Page } from "../../ui/page";
import { Admins } from "./admins";
import { AuditLog } from "./audit-log";
import { ForAdmins, Tabs } from "./frame";
import { LastBackup } from "./last-backup";
import { NewListDialog } from "./list-settings";
import { useListText } from "./list-text";
import { Players } from "./moderation/players";
import { Reports, useWaitingReports } from "./moderation/reports";
import { useStudioText } from "./shared-text";
import type { StudioList } from "./types";

const SECTIONS = {
  lists: "/admin",
  reports: "/admin/reports",
  players: "/admin/players",
  admins: "/admin/admins",
  log: "/admin/log",
};
type SectionName = keyof typeof SECTIONS;

function WaitingReports() {
  const count = useWaitingReports();
  return count > 0 && <span className="badge">{count}</span>;
}

function ListCard({ list }: { list: StudioList }) {
  const text = useListText();
  const languageNames = useLanguageNames();
  const badges = [
    list.retired ? text.retired : text.visibilities[list.visibility],
    list.builtIn && text.builtIn,
    list.edited && text.edited,
    list.feedback > 0 && text.requests(list.feedback),
  ];
  return (
    <Link
      href={`/admin/lists/${list.id}`}
      className="card flex h-full flex-col gap-1 hover:border-accent"
    >
      <h2 className="font-bold font-serif text-lg [overflow-wrap:anywhere]">
        {useListName()(list)}
      </h2>
      <p className="text-sm text-soft">{`${languageNames[list.language]} · ${text.shape(list.length, list.maxGuesses)}`}</p>
      <p className="text-sm">
        {list.version ? text.published(list.version, list.answers) : text.notPublished}
      </p>
      <p className="mt-auto flex flex-wrap gap-1 pt-1">
        <Badges items={badges} />
      </p>
    </Link>
  );
}

export function StudioHome({ section }: { section: SectionName }) {
  const text = useListText();
  const { studio } = useStudioText();
  const [isCreating, setCreating] = useState(false);
  const tabs = (Object.keys(SECTIONS) as SectionName[]).map((name) => ({
    href: SECTIONS[name],
    label: text.sections[name],
    current: name === section,
    badge: name === "reports" && <WaitingReports />,
  }));
  const newList = (
    <Button variant="primary" onClick={() => setCreating(true)}>
      <Plus aria-hidden />
      {text.newList}
    </Button>
  );
  return (
    <ForAdmins>
      {(lists) => (
        <Page wide title={studio} lead={text.lead} actions={newList}>
          <Tabs label={studio} tabs={tabs} />
          {section === "lists" && (
            <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
              {lists
                .toSorted((a, b) => Number(a.retired) - Number(b.retired))
                .map((list) => (
                  <li key={list.id}>
                    <ListCard list={list} />
                  </li>
                ))}
            </ul>
          )}
          {section === "lists" && <LastBackup />}
          {section === "reports" && <Reports />}
          {section === "players" && <Players />}
          {section === "admins" && <Admins />}
          {section === "log" && <AuditLog lists={lists} />}
          {isCreating && <NewListDialog onClose={() => setCreating(false)} />}
        </Page>
      )}
    </ForAdmins>
  );
}
