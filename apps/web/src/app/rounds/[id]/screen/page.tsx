import { Projector } from "../../../../features/rounds/projector";

export default async function Screen({ params }: { params: Promise<{ id: string }> }) {
  return <Projector roundId={(await params).id} />;
}
