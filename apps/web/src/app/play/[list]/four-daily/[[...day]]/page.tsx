import { ServerGame } from "../../../../../features/game/server-game";

type Params = Promise<{ list: string; day?: string[] }>;

/** A date leads to a game that was begun on it. */
export default async function FourBoardsDailyPage({ params }: { params: Params }) {
  const { list, day } = await params;
  return <ServerGame source={{ list, boards: 4, ...(day && { day: day.join("/") }) }} />;
}
