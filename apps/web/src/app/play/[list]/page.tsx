import { ServerGame } from "../../../features/game/server-game";

export default async function DailyPage({ params }: { params: Promise<{ list: string }> }) {
  const { list } = await params;
  return <ServerGame source={{ list }} />;
}
