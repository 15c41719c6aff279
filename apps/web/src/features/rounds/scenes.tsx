"use client";

import { localeOf } from "@itsumoji/core/gloss";
import { languages } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import type { CSSProperties } from "react";
import { trpc } from "../../platform/api";
import { sharedLink, sharedSite } from "../../platform/shared-link";
import { defineText } from "../../platform/text";
// What is projected in each phase. Sizes are in em, and the screen sets the em by its own size.
import { columnsOf } from "../../ui/board/separators";
import { OpenRow, ScoredRow } from "../../ui/board/tile";
import { groupedCode, LocalAddressNotice, QrCode } from "../../ui/invitation";
import { Meaning } from "../../ui/meaning";
import { Loading } from "../../ui/states";
import { MostMissed } from "./most-missed";
import { followed, type Rounds } from "./round";
import { Podium, Standings } from "./standings";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    scan: "Scan the code, or open",
    enter: "and enter",
    nobody: "Names appear here as players join.",
    find: (length: number, unit: string) => `Find the ${length}-${unit} word`,
    solved: (solved: number, players: number) => `${solved} of ${players} solved it`,
    statuses: { won: "Solved", lost: "Not solved" },
  },
  ja: {
    scan: "QRコードを読み取るか、次のページで",
    enter: "このコードを入力してください",
    nobody: "参加した人の名前がここに出ます。",
    find: (length) => `${length}文字のことばを当てよう`,
    solved: (solved, players) => `${players}人中${solved}人が正解`,
    statuses: { won: "正解", lost: "不正解" },
  },
});

type Round = Rounds["watch"];
type Word = NonNullable<Round["word"]>;

const NAMES_SHOWN = 40;
const LEADERS = 7;
const TWO_COLUMNS = "grid min-h-0 flex-1 items-center gap-8 landscape:grid-cols-2";

export function Lobby({ round }: { round: Round }) {
  const [text, { more }] = [useText(), useRoundText()];
  const { players, inviteCode } = round;
  return (
    <div className="grid min-h-0 flex-1 gap-6 landscape:grid-cols-[auto_1fr]">
      <div className="mx-auto w-[30dvh] self-center landscape:w-[62dvh]">
        <QrCode url={sharedLink(`/join/${inviteCode}`)} />
      </div>
      <div className="flex min-h-0 min-w-0 flex-col gap-3">
        <p className="leading-snug">
          {text.scan}
          <strong className="block text-[1.4em] [overflow-wrap:anywhere]">
            {sharedSite().host}/groups
          </strong>
          {text.enter}
          <strong className="block whitespace-nowrap font-mono text-[2.7em] text-accent leading-tight">
            {groupedCode(inviteCode)}
          </strong>
        </p>
        <LocalAddressNotice />
        {players.length === 0 && <p className="text-soft">{text.nobody}</p>}
        <ul
          className={`flex min-h-0 flex-wrap content-start gap-1.5 overflow-hidden ${players.length > 16 ? "text-[0.85em]" : "text-[1.3em]"}`}
        >
          {/* The newest first, so that whoever has just joined finds their name. */}
          {players
            .toReversed()
            .slice(0, NAMES_SHOWN)
            .map(({ id, nickname }) => (
              <li key={id} className="max-w-full truncate rounded-full bg-wash px-2.5 font-bold">
                <bdi>{nickname}</bdi>
              </li>
            ))}
          {players.length > NAMES_SHOWN && <li>{more(players.length - NAMES_SHOWN)}</li>}
        </ul>
      </div>
    </div>
  );
}

/** For up to so many players: the columns of boards, and how many of the newest rows each shows. */
const LAYOUTS = [
  { players: 4, columns: 4, rows: 6, tile: 2, name: 1.25 },
  { players: 10, columns: 5, rows: 3, tile: 1.6, name: 1.25 },
  { players: 18, columns: 6, rows: 2, tile: 1.4, name: 1.1 },
  { players: 30, columns: 6, rows: 1, tile: 1.1, name: 1 },
  { players: 40, columns: 8, rows: 1, tile: 1.1, name: 0.85 },
] as const;
const CROWDED = { columns: 10, rows: 1, tile: 1.1, name: 0.75 };
/** From so many columns, a name needs the room that the count of guesses would take. */
const NARROW = 8;

function Boards({ round, word }: { round: Round; word: Word }) {
  const text = useText();
  const { boards, length, separators, maxGuesses } = word;
  const { columns, rows, tile, name } =
    LAYOUTS.find((it) => boards.length <= it.players) ?? CROWDED;
  const sizes = {
    "--name": `${name}em`,
    "--width": `calc(100% / ${columns} - 0.3em)`,
    "--tile": `min(${tile} * var(--em), 100cqw / ${columnsOf(length, separators)} - 3px)`,
  } as CSSProperties;
  // A pale miss would be lost on a wall, so it is dark, and small to tell it from a hit.
  return (
    <ul
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen
      tabIndex={0}
      className="flex min-h-0 flex-1 flex-wrap content-center-safe justify-center gap-[0.3em] overflow-y-auto [--color-absent:var(--color-edge)] [&_[data-look=absent]]:scale-50"
    >
      {boards.map(({ id, nickname, status, marks }) => (
        <li
          key={id}
          style={sizes}
          className={`@container relative flex w-(--width) flex-col items-center gap-[3px] rounded-lg border-2 bg-card px-1 pb-1 portrait:w-[48%] ${status === "won" ? "border-correct" : ""}`}
        >
          <p className="flex w-full items-center gap-1 text-(length:--name) leading-tight">
            <bdi className="min-w-0 flex-1 truncate font-bold">{nickname}</bdi>
            {status === "playing" ? (
              <span
                className={columns < NARROW ? "text-[0.8em] text-soft tabular-nums" : "sr-only"}
              >
                {marks.length}/{maxGuesses}
              </span>
            ) : status === "won" ? (
              <Check
                role="img"
                aria-label={text.statuses.won}
                className="size-[1em] shrink-0"
                strokeWidth={4}
              />
            ) : (
              <X
                role="img"
                aria-label={text.statuses.lost}
                className="size-[1em] shrink-0 text-soft"
              />
            )}
          </p>
          {marks.slice(-rows).map((row, i) => (
            <ScoredRow
              key={i}
              row={{ word: "", marks: row }}
              separators={separators}
              language={round.language}
              sample
            />
          ))}
          {Array.from({ length: Math.min(rows, maxGuesses) - marks.length }, (_, i) => (
            <OpenRow key={i} length={length} separators={separators} language={round.language} />
          ))}
        </li>
      ))}
    </ul>
  );
}

export function WordInPlay({ round, word }: { round: Round; word: Word }) {
  const [text, { more }] = [useText(), useRoundText()];
  const { prompt, length, boards } = word;
  const find = text.find(length, languages[round.language].unit);
  // Kana and kanji are twice as wide as letters.
  const width = prompt.length * (localeOf(prompt) === "ja" ? 2 : 1);
  const size = width > 84 ? "text-[1.5em]" : width > 26 || !prompt ? "text-[2em]" : "text-[3.2em]";
  const hidden = round.players.length - boards.length;
  return (
    <>
      <div className="flex flex-col items-center gap-1 text-center">
        <h2
          lang={localeOf(prompt || find)}
          className={`line-clamp-3 font-bold leading-tight [overflow-wrap:anywhere] ${size}`}
        >
          {prompt || find}
        </h2>
        <p className="text-[1.1em] text-soft">
          {[prompt && find, text.solved(word.solved, round.players.length)]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <Boards round={round} word={word} />
      {hidden > 0 && <p className="text-center text-soft">{more(hidden)}</p>}
    </>
  );
}

export function Answer({ round, word }: { round: Round; word: Word }) {
  const text = useText();
  const { language, players } = round;
  if (!word.answer) return null;
  const {
    word: letters,
    spellings: [spelling],
  } = word.answer;
  return (
    <div className={TWO_COLUMNS}>
      <div className="@container flex min-w-0 flex-col items-center gap-3 text-center">
        <h2 lang={language} className="sr-only">
          {letters}
        </h2>
        <div
          aria-hidden
          style={
            {
              "--tile": `min(5 * var(--em), 100cqw / ${columnsOf(word.length, word.separators)} - 3px)`,
            } as CSSProperties
          }
        >
          <ScoredRow
            row={{ word: letters, marks: Array(word.length).fill("correct") }}
            separators={word.separators}
            language={language}
            sample
          />
        </div>
        {spelling && spelling !== letters && (
          <p lang={language} className="font-bold font-serif text-[3.2em] leading-tight">
            {spelling}
          </p>
        )}
        <p className="line-clamp-4 text-[1.6em] leading-tight">
          <Meaning info={word.answer} language={language} />
        </p>
        <p className="text-[1.1em] text-soft">{text.solved(word.solved, players.length)}</p>
      </div>
      <div className="min-w-0 text-[1.35em]">
        <Standings players={players.slice(0, LEADERS)} />
      </div>
    </div>
  );
}

export function Finale({ round }: { round: Round }) {
  const text = useRoundText();
  const { data: results } = useQuery(
    trpc.rounds.results.queryOptions({ roundId: round.id }, followed),
  );
  return (
    <div className={TWO_COLUMNS}>
      <div className="min-w-0 text-[1.25em]">
        <Podium players={round.players} />
      </div>
      <section className="flex min-w-0 flex-col gap-2">
        <h2 className="font-bold text-[1.3em]">{text.mostMissed}</h2>
        {results ? <MostMissed results={results} /> : <Loading />}
      </section>
    </div>
  );
}
