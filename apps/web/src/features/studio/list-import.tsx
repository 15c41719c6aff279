"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { useEffect, useState } from "react";
import { api } from "../../platform/api";
import { ButtonLink } from "../../ui/button";
import { download } from "../../ui/download";
import { ImportForm } from "../../ui/import/import-form";
import type { Source } from "../../ui/import/text";
import { Notice } from "../../ui/states";
import { refreshStudio } from "./action";
import { NewListDialog } from "./list-settings";
import { useListText } from "./list-text";
import { useReasons, useStudioText } from "./shared-text";
import type { StudioList } from "./types";

/** The server's own limits, known here so that a large file is refused before it is sent. */
const LIMITS = { bytes: 20 * 2 ** 20, rows: 300_000 };

/** A list's language is fixed, so a file in the other one waits here while its list is made. */
let carried: Source | undefined;

export function ListImport({ list }: { list: StudioList }) {
  const text = useListText();
  const { toPublish } = useStudioText();
  const reasons = useReasons();
  const [imported, setImported] = useState<number>();
  const [switchingTo, switchTo] = useState<LanguageId>();
  useEffect(() => {
    carried = undefined;
  }, []);
  const calls = api.admin.import;
  const inList = { list: list.id };
  return (
    <div className="flex max-w-4xl flex-col gap-4">
      {imported !== undefined && (
        <Notice tone="success">
          <p>{text.imported(imported)}</p>
          <p className="mt-2 mb-1 flex flex-wrap gap-2">
            <ButtonLink autoFocus variant="primary" href={`/admin/lists/${list.id}/publish`}>
              {toPublish}
            </ButtonLink>
            <ButtonLink href={`/admin/lists/${list.id}`}>{text.seeWords}</ButtonLink>
          </p>
        </Notice>
      )}
      {switchingTo && (
        <NewListDialog
          language={switchingTo}
          onClose={() => {
            carried = undefined;
            switchTo(undefined);
          }}
        />
      )}
      <ImportForm
        withRoles
        language={list.language}
        length={list.length}
        limits={LIMITS}
        initial={carried}
        onLanguage={(language, source) => {
          carried = source;
          switchTo(language);
        }}
        reasons={reasons}
        preview={(upload) => {
          setImported(undefined);
          return calls.preview.mutate({ ...upload, ...inList });
        }}
        apply={async (upload) => {
          const { count } = await calls.commit.mutate({ ...upload, ...inList });
          await refreshStudio();
          setImported(count);
          scrollTo(0, 0);
        }}
        downloadRefusals={async (upload) =>
          download(
            `${list.id}-refused.csv`,
            (await calls.refusals.mutate({ ...upload, ...inList })).csv,
            "text/csv",
          )
        }
      />
    </div>
  );
}
