import { isWinning, type Mark, readGrid } from "@itsumoji/core/game";
import { ImageResponse } from "next/og";
import { PICTURE_SIZE, requestPreview } from "../../site-metadata";

/** The light theme's tiles, in which a mark is a shape as well as a colour. */
const LOOKS: Record<Mark, object> = {
  correct: { background: "#2f6647" },
  present: { background: "#f4cf62", border: "4px solid #927c3b", borderRadius: "50%" },
  absent: { background: "#dfd9ce" },
};

/** The grid keeps to the middle square, to which some apps crop a preview. */
const GRID_PX = 500;
const LARGEST_CELL_PX = 120;

/** The marks of a shared result, as a PNG. It has no kana, so it needs no Japanese font. */
export async function GET(request: Request) {
  const grid = readGrid(new URL(request.url).searchParams.get("marks") ?? "");
  if (!grid || !(await requestPreview())) {
    return new Response(null, { status: 307, headers: { location: "/preview.png" } });
  }
  const last = grid.at(-1) ?? [];
  const cell = Math.floor(Math.min(LARGEST_CELL_PX, GRID_PX / grid.length, GRID_PX / last.length));
  const tile = {
    width: cell * 0.9,
    height: cell * 0.9,
    margin: cell * 0.05,
    borderRadius: cell * 0.11,
  };
  const centred = { display: "flex", alignItems: "center", justifyContent: "center" };
  return new ImageResponse(
    <div style={{ ...centred, ...PICTURE_SIZE, background: "#f7f2e8", color: "#29241f" }}>
      <div style={{ ...centred, width: 320, fontSize: 60 }}>Itsumoji</div>
      <div style={{ ...centred, flexDirection: "column", width: GRID_PX + 40 }}>
        {grid.map((marks, turn) => (
          <div key={turn} style={centred}>
            {marks.map((mark, i) => (
              <div key={i} style={{ ...tile, ...LOOKS[mark] }} />
            ))}
          </div>
        ))}
      </div>
      <div style={{ ...centred, width: 320 }}>
        <div
          style={{
            ...centred,
            width: 190,
            height: 190,
            border: "9px solid #ad3720",
            borderRadius: "50%",
            color: "#ad3720",
            fontSize: 110,
            transform: "rotate(-8deg)",
          }}
        >
          {isWinning({ marks: last }) ? String(grid.length) : "?"}
        </div>
      </div>
    </div>,
    { ...PICTURE_SIZE, headers: { "cache-control": "public, max-age=604800" } },
  );
}
