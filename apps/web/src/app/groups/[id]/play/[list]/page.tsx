import { ServerGame } from "../../../../../features/game/server-game";
import { BackToGroup } from "../../../../../features/groups/back-to-group";

interface GroupGameProps {
  params: Promise<{ id: string; list: string }>;
  searchParams: Promise<{ day?: string }>;
}

export default async function GroupGame({ params, searchParams }: GroupGameProps) {
  const [{ id, list }, { day }] = await Promise.all([params, searchParams]);
  return (
    <ServerGame
      source={day ? { list, day } : { list }}
      next={<BackToGroup groupId={id} day={day} />}
    />
  );
}
