"use client";

import { isSurplus, isWinning, type Mark, type Row } from "@itsumoji/core/game";
import { type Hint, isInKana, type LanguageId, romajiByTile } from "@itsumoji/core/language";
import type { CSSProperties } from "react";
import { useSettings } from "../../platform/settings";
import { useMarkText } from "./mark-text";
import { useScript } from "./script";
import { withSeparators } from "./separators";

interface TileProps {
  letter: string;
  language: LanguageId;
  /** The letter as it is shown, if that is in katakana. */
  written?: string;
  romaji?: string;
  mark?: Mark;
  hint?: Hint | null;
  /** Absent, though another tile of its row has found the letter. */
  surplus?: boolean;
  /** Its place in the row, which staggers the flip. */
  index?: number;
  /** An example or a summary, which has no `data-mark` as a tile on a board has. */
  sample?: boolean;
  /** Makes the tile a button. */
  onPress?(): void;
}

/** One letter. Its size is the `--tile` custom property of any ancestor. */
export function Tile(props: TileProps) {
  const { letter, language, mark, hint, surplus, index = 0, sample, onPress } = props;
  const text = useMarkText();
  const script = useScript();
  const Element = onPress ? "button" : "span";
  return (
    <Element
      {...(onPress
        ? { type: "button", onClick: onPress, tabIndex: hint || index === 0 ? 0 : -1 }
        : { role: "img" })}
      className="tile"
      aria-label={text.tile(letter, surplus ? "surplus" : mark, hint)}
      translate="no"
      data-look={mark}
      data-mark={sample ? undefined : mark}
      data-romaji={props.romaji}
      data-hint={hint ?? undefined}
      style={{ "--i": index } as CSSProperties}
    >
      <span lang={language} aria-hidden>
        {script(props.written || letter)}
      </span>
      {hint && (
        <span
          className="tile-hint before:content-[attr(data-badge)]"
          aria-hidden
          data-badge={text.badge(letter, hint)}
        />
      )}
    </Element>
  );
}

/** What stands under each tile of a word, for a player who has asked for romaji. */
function useRomaji(word: string, language: LanguageId): readonly string[] {
  return useSettings().romaji && isInKana(language) ? romajiByTile(word) : [];
}

interface ScoredRowProps {
  /** With an empty `word`, only the marks are drawn. */
  row: Row;
  language: LanguageId;
  /** The word with katakana where its spelling has them. */
  written?: string;
  separators?: readonly string[] | undefined;
  sample?: boolean;
  /** Just scored: the tiles flip and, if they have won, leap. */
  fresh?: boolean;
  onPress?(position: number): void;
}

export function ScoredRow(props: ScoredRowProps) {
  const { row, language, written, separators, sample, fresh, onPress } = props;
  const romaji = useRomaji(sample ? "" : row.word, language);
  return (
    <div className="tile-row" data-fresh={fresh ? (isWinning(row) ? "won" : "") : undefined}>
      {withSeparators(
        row.marks.map((mark, i) => (
          <Tile
            key={i}
            index={i}
            letter={row.word.charAt(i)}
            written={written?.charAt(i)}
            romaji={romaji[i]}
            language={language}
            mark={mark}
            hint={row.hints?.[i]}
            surplus={isSurplus(row, i)}
            sample={sample}
            onPress={onPress && (() => onPress(i))}
          />
        )),
        separators,
      )}
    </div>
  );
}

interface OpenRowProps {
  length: number;
  language: LanguageId;
  separators?: readonly string[] | undefined;
  letters?: string;
  /** Romaji that is not yet a kana. */
  pending?: string;
  /** The row being typed. */
  active?: boolean;
  sending?: boolean;
  /** What is known of each place, shown until it is typed in. */
  known?: readonly (string | undefined)[];
  /** How many times the word has been refused. The row shakes when this grows. */
  refusals?: number;
}

/** A row with no marks: empty, being typed, or on its way to the server. */
export function OpenRow({
  length,
  language,
  separators,
  letters = "",
  pending,
  active,
  sending,
  known,
  refusals,
}: OpenRowProps) {
  const typed = [...useScript()(letters)];
  const romaji = useRomaji(letters, language);
  const spilt = typed.slice(length).join("") + (typed.length >= length ? (pending ?? "") : "");
  return (
    <div
      key={refusals}
      className="tile-row"
      lang={language}
      translate="no"
      aria-hidden
      data-active={active || undefined}
      data-spilt={spilt || undefined}
      data-sending={sending || undefined}
      data-refused={refusals || undefined}
    >
      {withSeparators(
        Array.from({ length }, (_, i) => {
          const isNext = active && i === typed.length;
          return (
            <span
              key={i}
              className="tile"
              data-typed={typed[i] && ""}
              data-romaji={romaji[i]}
              data-next={isNext || undefined}
              data-known={typed[i] || (isNext && pending) ? undefined : known?.[i]}
              data-pending={(isNext && pending) || undefined}
            >
              {isNext ? pending : typed[i]}
            </span>
          );
        }),
        separators,
      )}
    </div>
  );
}
