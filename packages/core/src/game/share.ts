import type { Mark, Row } from "./marks";

const SQUARES: Record<Mark, string> = { correct: "🟩", present: "🟨", absent: "⬜" };

/** The marks alone, a line a guess: no letter and no hint. */
export function shareGrid(rows: readonly Pick<Row, "marks">[]): string {
  return rows.map((row) => row.marks.map((mark) => SQUARES[mark]).join("")).join("\n");
}
