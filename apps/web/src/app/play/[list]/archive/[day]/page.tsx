import { ServerGame } from "../../../../../features/game/server-game";

export default async function PastPuzzlePage({
  params,
}: {
  params: Promise<{ list: string; day: string }>;
}) {
  const { list, day } = await params;
  return <ServerGame source={{ list, day }} />;
}
