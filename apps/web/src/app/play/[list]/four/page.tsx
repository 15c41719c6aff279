import { PracticeGame } from "../../../../features/game/practice-game";

export default async function FourBoardsPage({ params }: { params: Promise<{ list: string }> }) {
  return <PracticeGame list={(await params).list} kind="four" />;
}
