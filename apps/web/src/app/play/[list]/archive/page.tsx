import { ArchivePage } from "../../../../features/archive/archive-page";

export default async function Archive({ params }: { params: Promise<{ list: string }> }) {
  return <ArchivePage list={(await params).list} />;
}
