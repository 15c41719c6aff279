import { Link } from "../../ui/button";
import type { useGameText } from "./text";
import type { useBoard } from "./use-board";

type Text = ReturnType<typeof useGameText>;

const link = (href: string, words: string) => (
  <Link className="link" href={href}>
    {words}
  </Link>
);

/** What the player must know if the board is not simply the game that they asked for. */
export function bannerOf(opened: ReturnType<typeof useBoard>, text: Text) {
  const { board, unfinishedDay } = opened;
  if (!board) return undefined;
  const dateOf = (day: string) =>
    `/play/${board.list.id}/${board.boards ? "four-daily" : "archive"}/${day}`;
  if (!board.counts) {
    return (
      <>
        {text.spare} {board.day && link(dateOf(board.day), text.toCounting)}
      </>
    );
  }
  if (opened.isPast && board.status === "playing") {
    return (
      <>
        {text.newDay}{" "}
        <button type="button" className="link" onClick={opened.restart}>
          {text.today}
        </button>
      </>
    );
  }
  if (opened.isFromStorage) return text.lastSeen;
  if (opened.heldZone && board.day) return text.heldZone(board.day, opened.heldZone);
  return (
    opened.isToday &&
    unfinishedDay &&
    unfinishedDay !== board.day && (
      <>
        {unfinishedDay > board.today ? text.laterDay : text.yesterday}{" "}
        {link(dateOf(unfinishedDay), text.finishIt)}
      </>
    )
  );
}
