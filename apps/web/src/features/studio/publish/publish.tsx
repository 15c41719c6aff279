"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, queryClient, trpc } from "../../../platform/api";
import { sharedLink } from "../../../platform/shared-link";
import { Button, ButtonLink } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { Section } from "../../../ui/page";
import { ShareButton } from "../../../ui/share-button";
import { Empty, Notice } from "../../../ui/states";
import { ConfirmAction, useAction } from "../action";
import { Loaded } from "../loaded";
import type { Admin, StudioList } from "../types";
import { Kept } from "../words/kept";
import { Diff, sizeOf } from "./diff";
import { Difficulty } from "./difficulty";
import { History } from "./history";
import { LostPins } from "./lost-pins";
import { NewRules, rulesDiffer } from "./new-rules";
import { NoteField } from "./note-field";
import { usePublishText } from "./text";
import { Warnings } from "./warnings";

function Published({ list }: { list: StudioList }) {
  const link = sharedLink(`/play/${list.id}`);
  return (
    <Notice tone="success">
      <p>{usePublishText().published(list.version)}</p>
      <div className="my-1 flex flex-wrap items-center justify-between gap-2">
        <a href={link} className="link [overflow-wrap:anywhere]">
          {link}
        </a>
        <ShareButton text={() => link} />
      </div>
    </Notice>
  );
}

function Changes({ list, review }: { list: StudioList; review: Admin["versions"]["review"] }) {
  const text = usePublishText();
  const { run, isPending, notice } = useAction();
  const [note, setNote] = useState("");
  const [isDiscarding, setDiscarding] = useState(false);
  const { version, revision, diff } = review;
  const published = {
    maxGuesses: review.publishedMaxGuesses,
    anyLetters: review.publishedAnyLetters,
  };

  async function publish() {
    const call = () =>
      api.admin.versions.publish.mutate({ list: list.id, version, revision, note });
    if (!(await run(call))) return;
    setNote("");
    void queryClient.invalidateQueries({ queryKey: ["list", list.id] });
  }

  if (sizeOf(diff) === 0 && !rulesDiffer(published, review)) {
    return (
      <Section title={text.upToDate}>
        {notice}
        {!list.retired && <Published list={list} />}
        <Kept list={list.id} ofClass={false} />
      </Section>
    );
  }
  return (
    <Section title={text.changes}>
      <NewRules from={published} to={review} />
      <Diff diff={diff} language={list.language} />
      <LostPins pins={review.lostPins} />
      <Form className="flex flex-col gap-3" onSubmit={publish}>
        <NoteField value={note} onChange={setNote} />
        {notice}
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" disabled={isPending}>
            {isPending ? text.publishing : text.publish(version + 1)}
          </Button>
          <Button variant="quiet" onClick={() => setDiscarding(true)}>
            {text.discard}
          </Button>
        </div>
      </Form>
      {isDiscarding && (
        <ConfirmAction
          title={text.discard}
          verb={text.discard}
          action={() => api.admin.draft.discard.mutate({ list: list.id, revision })}
          onClose={() => setDiscarding(false)}
        >
          {text.discardHelp}
        </ConfirmAction>
      )}
    </Section>
  );
}

export function Publish({ list }: { list: StudioList }) {
  const text = usePublishText();
  const query = useQuery(trpc.admin.versions.review.queryOptions({ list: list.id }));
  return (
    <Loaded query={query}>
      {(review) => {
        if (review.version === 0 && sizeOf(review.diff) === 0) {
          const action = (
            <ButtonLink variant="primary" href={`/admin/lists/${list.id}/import`}>
              {text.import}
            </ButtonLink>
          );
          return <Empty action={action}>{text.noWords}</Empty>;
        }
        return (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
            <div className="flex flex-col gap-4">
              <Warnings list={list} review={review} />
              <Changes list={list} review={review} />
              {review.version > 0 && <History list={list} />}
            </div>
            {review.answers > 0 && <Difficulty list={list} review={review} />}
          </div>
        );
      }}
    </Loaded>
  );
}
