import { StudioHome } from "../../../features/studio/studio-home";

export default function ReportsPage() {
  return <StudioHome section="reports" />;
}
