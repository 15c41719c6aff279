import { ChallengePage } from "../../../features/challenges/challenge-page";
import { ServerGame } from "../../../features/game/server-game";
import { previewMetadata, requestPreview } from "../../site-metadata";

export async function generateMetadata() {
  const preview = await requestPreview();
  const name = preview?.name;
  return previewMetadata(preview, {
    en: {
      title: name ? `A challenge from ${name}` : "A challenge for you",
      description: "A word has been picked for you. Can you find it?",
    },
    ja: {
      title: name ? `${name}さんからの挑戦状` : "挑戦状が届きました",
      description: "あなたのために選ばれたことばを当ててみましょう。",
    },
  });
}

export default async function Challenge({ params }: { params: Promise<{ id: string }> }) {
  return <ChallengePage challengeId={(await params).id} Game={ServerGame} />;
}
