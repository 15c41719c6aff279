"use client";

import { type LanguageId, languages } from "@itsumoji/core/language";
import { SelectField } from "../fields";
import { Scroller } from "../scroller";
import { type ColumnUse, type Preview, type Upload, useImportText } from "./text";

const ROWS_SHOWN = 5;

interface ColumnsProps {
  language: LanguageId;
  preview: Preview;
  /** The curator's choice, which is ahead of the preview while that is being read. */
  chosen: Upload["layout"];
  onChange(layout: NonNullable<Upload["layout"]>): void;
}

/** The top of the file, with what each column is taken for. */
export function Columns({ language, preview, chosen, onChange }: ColumnsProps) {
  const text = useImportText();
  const { sheets, headers, top } = preview;
  const { sheet, across, headerLine, columns } = { ...preview.layout, ...chosen };
  const uses = { ...text.uses, ...(languages[language].hasSpellings && { word: text.readingUse }) };
  const isDeck = preview.format === "deck";
  const hasFields = isDeck || preview.format === "json";
  const rows = top.filter(({ line }) => line > headerLine).slice(0, ROWS_SHOWN);
  // Where the words run across, the table is shown turned round.
  const [fieldName, recordName] = across ? [text.row, text.column] : [text.column, text.lineN];
  const numbered = columns.map((use, at) => ({
    use,
    at,
    name: headers[at] || fieldName(at + 1),
    holds: use === "ignore" && preview.unused.find(({ column }) => column === at + 1)?.holds,
  }));

  function assign(at: number, use: ColumnUse) {
    // Choosing the words elsewhere moves them, as that is nearly always a correction.
    const moves = use === "word" && columns.filter((it) => it === "word").length === 1;
    const others = columns.map((it) => (moves && it === "word" ? "ignore" : it));
    onChange({ sheet, across, headerLine, columns: others.with(at, use) });
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="font-bold">{text.columns}</h3>
      <p className="text-soft text-xs">{text.columnsHelp}</p>
      <div className="grid gap-3 sm:grid-cols-2">
        {sheets.length > 1 && (
          <SelectField
            label={isDeck ? text.noteType : text.sheet}
            value={sheet}
            onChange={(to) => onChange({ sheet: Number(to) })}
            options={sheets.map((name, at) => [at, name])}
          />
        )}
        {!hasFields && (
          <SelectField
            label={text.direction}
            value={String(across)}
            onChange={(to) => onChange({ sheet, across: to === "true" })}
          >
            <option value="false">{text.down}</option>
            <option value="true">{text.across}</option>
          </SelectField>
        )}
        {!hasFields && (
          <SelectField
            label={text.header}
            value={headerLine}
            onChange={(to) => onChange({ sheet, across, headerLine: Number(to) })}
            options={[...new Map(top.map(({ line, cells }) => [line, cells]))].map(
              ([line, cells]) => [line, `${recordName(line)}: ${cells.join(" ").slice(0, 40)}`],
            )}
          >
            <option value={0}>{text.noHeader}</option>
          </SelectField>
        )}
      </div>
      <Scroller label={text.columns}>
        <table className="table-plain">
          <thead>
            <tr>
              {numbered.map(({ use, at, name, holds }) => (
                <th key={at} scope="col" className="min-w-40 align-top">
                  <label className="flex flex-col gap-1">
                    <span className="max-w-56 truncate">{name}</span>
                    <select
                      className={`input ${use === "ignore" ? "" : "border-accent font-bold"}`}
                      value={use}
                      onChange={(event) => assign(at, event.target.value as ColumnUse)}
                    >
                      {Object.entries(uses).map(([value, label]) => (
                        <option key={value} value={value}>
                          {label}
                        </option>
                      ))}
                    </select>
                  </label>
                  {holds && (
                    <span className="font-normal text-soft text-xs">{text.holds[holds]}</span>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody lang={language}>
            {rows.map(({ line, cells }) => (
              <tr key={`${line} ${cells}`}>
                {numbered.map(({ use, at }) => (
                  <td
                    key={at}
                    className={`max-w-56 truncate ${use === "ignore" ? "text-soft" : ""}`}
                  >
                    {cells[at]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {preview.unused.length > 0 && (
        <div className="text-sm [overflow-wrap:anywhere]">
          <p>{text.unused}</p>
          <ul className="list-disc pl-5 text-soft">
            {preview.unused.map(({ name, column, cells, text: example }) => (
              <li key={`${column} ${name}`}>
                <b>{name || fieldName(column)}</b> {text.unusedCells(cells, example)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
