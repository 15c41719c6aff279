import { GroupPage } from "../../../features/groups/group-page";
import { GroupRounds } from "../../../features/rounds/group-rounds";

export default async function Group({ params }: { params: Promise<{ id: string }> }) {
  return <GroupPage groupId={(await params).id} Rounds={GroupRounds} />;
}
