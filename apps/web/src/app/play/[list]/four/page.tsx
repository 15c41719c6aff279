import { FourBoardsGame } from "../../../../features/game/four-boards-game";

export default async function FourBoardsPage({ params }: { params: Promise<{ list: string }> }) {
  return <FourBoardsGame list={(await params).list} />;
}
