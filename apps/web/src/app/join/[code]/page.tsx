import { JoinPage } from "../../../features/groups/join-page";
import { previewMetadata, requestPreview } from "../../site-metadata";

export async function generateMetadata() {
  const preview = await requestPreview();
  const name = preview?.name;
  return previewMetadata(preview, {
    en: { title: `You’re invited to join ${name ?? "a group"}` },
    ja: { title: `${name ? `「${name}」` : "グループ"}への招待` },
  });
}

export default async function Join({ params }: { params: Promise<{ code: string }> }) {
  return <JoinPage code={(await params).code} />;
}
