import { ServerGame } from "../../../features/game/server-game";
import { RoundPage } from "../../../features/rounds/round-page";

export default async function Round({ params }: { params: Promise<{ id: string }> }) {
  return <RoundPage roundId={(await params).id} Game={ServerGame} />;
}
