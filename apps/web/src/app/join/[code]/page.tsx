import { JoinPage } from "../../../features/groups/join-page";

export default async function Join({ params }: { params: Promise<{ code: string }> }) {
  return <JoinPage code={(await params).code} />;
}
