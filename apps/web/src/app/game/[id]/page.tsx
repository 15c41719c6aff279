import { ServerGame } from "../../../features/game/server-game";

export default async function GamePage({ params }: { params: Promise<{ id: string }> }) {
  return <ServerGame source={{ gameId: (await params).id }} />;
}
