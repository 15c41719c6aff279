import { PracticeGame } from "../../../../features/game/practice-game";

export default async function PracticePage({ params }: { params: Promise<{ list: string }> }) {
  return <PracticeGame list={(await params).list} />;
}
