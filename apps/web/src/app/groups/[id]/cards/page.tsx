import { CardsPage } from "../../../../features/groups/cards-page";

export default async function Cards({ params }: { params: Promise<{ id: string }> }) {
  return <CardsPage groupId={(await params).id} />;
}
