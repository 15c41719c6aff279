import { ImportPage } from "../../../features/words/import-page";

export default function ImportWordsPage() {
  return <ImportPage />;
}
