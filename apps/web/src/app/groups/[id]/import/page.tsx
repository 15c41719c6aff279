import { ImportPage } from "../../../../features/groups/import-page";

export default async function Import({ params }: { params: Promise<{ id: string }> }) {
  return <ImportPage groupId={(await params).id} />;
}
