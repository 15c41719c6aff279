import { ResultsPage } from "../../../../features/rounds/results-page";

export default async function Results({ params }: { params: Promise<{ id: string }> }) {
  return <ResultsPage roundId={(await params).id} />;
}
