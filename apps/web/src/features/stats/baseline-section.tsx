import { useState } from "react";
import { type Outputs, queryClient, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { RecordFigures } from "../../ui/figures";
import { Section } from "../../ui/page";
import { ErrorNotice, Notice } from "../../ui/states";
import { useBaselineText } from "./baseline-text";
import { ImportDialog } from "./import-dialog";

export function BaselineSection(props: { list: string; record: Outputs["stats"]["record"] }) {
  const { list, record } = props;
  const { baseline, spareBaseline } = record;
  const text = useBaselineText();
  const { locale } = useSettings();
  const [dialog, setDialog] = useState<"import" | "remove">();
  const close = () => setDialog(undefined);
  const done = async () => {
    await queryClient.invalidateQueries(trpc.stats.pathFilter());
    close();
  };
  const remove = useSingleMutation(trpc.stats.removeBaseline.mutationOptions({ onSuccess: done }));
  const choose = useSingleMutation(trpc.stats.chooseBaseline.mutationOptions({ onSuccess: done }));

  return (
    <Section title={text.title}>
      <p className="text-sm text-soft">
        {baseline
          ? text.imported(
              new Date(baseline.importedAt).toLocaleDateString(locale, { dateStyle: "long" }),
            )
          : text.offer}
      </p>
      {baseline && (
        <>
          <RecordFigures {...baseline} />
          {spareBaseline && (
            <>
              <Notice>{text.spare}</Notice>
              <RecordFigures {...spareBaseline} />
              <ErrorNotice error={choose.error} />
              <div className="flex flex-wrap gap-2">
                {(["account", "spare"] as const).map((keep) => (
                  <Button
                    key={keep}
                    disabled={choose.isPending}
                    onClick={() => choose.mutate({ list, keep })}
                  >
                    {text.keep[keep]}
                  </Button>
                ))}
              </div>
            </>
          )}
          <h3 className="border-t pt-3 text-sm text-soft">{text.here}</h3>
          <RecordFigures {...record} />
        </>
      )}
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => setDialog("import")}>{baseline ? text.replace : text.open}</Button>
        {baseline && (
          <Button variant="danger" onClick={() => setDialog("remove")}>
            {text.remove}
          </Button>
        )}
      </div>
      {dialog === "import" && (
        <ImportDialog list={list} replacing={baseline !== null} onDone={done} onClose={close} />
      )}
      {dialog === "remove" && (
        <Dialog title={text.title} onClose={close}>
          <p>{text.confirm}</p>
          <ErrorNotice error={remove.error} />
          <div className="flex justify-end gap-2">
            <Button onClick={close}>{text.cancel}</Button>
            <Button
              variant="danger"
              disabled={remove.isPending}
              onClick={() => remove.mutate({ list })}
            >
              {text.remove}
            </Button>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
