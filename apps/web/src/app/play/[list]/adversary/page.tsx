import { AdversaryGame } from "../../../../features/game/adversary-game";

export default async function AdversaryPage({ params }: { params: Promise<{ list: string }> }) {
  return <AdversaryGame list={(await params).list} />;
}
