import { WordBook } from "../../features/words/word-book";

export default function WordsPage() {
  return <WordBook />;
}
