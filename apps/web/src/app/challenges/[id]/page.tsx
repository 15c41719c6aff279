import { ChallengePage } from "../../../features/challenges/challenge-page";
import { ServerGame } from "../../../features/game/server-game";

export default async function Challenge({ params }: { params: Promise<{ id: string }> }) {
  return <ChallengePage challengeId={(await params).id} Game={ServerGame} />;
}
