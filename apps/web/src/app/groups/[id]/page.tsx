import { GroupPage } from "../../../features/groups/group-page";

export default async function Group({ params }: { params: Promise<{ id: string }> }) {
  return <GroupPage groupId={(await params).id} />;
}
