import { ClassWords } from "../../../../features/studio/words/class-words";

export default async function Words({ params }: { params: Promise<{ id: string }> }) {
  return <ClassWords groupId={(await params).id} />;
}
