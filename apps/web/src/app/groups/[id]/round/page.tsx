import { NewRound } from "../../../../features/rounds/new-round";

interface RoundProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ missedIn?: string; copyOf?: string }>;
}

export default async function Round({ params, searchParams }: RoundProps) {
  const [{ id }, { missedIn, copyOf }] = await Promise.all([params, searchParams]);
  return <NewRound groupId={id} missedIn={missedIn} copyOf={copyOf} />;
}
