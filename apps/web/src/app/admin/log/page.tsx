import { StudioHome } from "../../../features/studio/studio-home";

export default function AuditLogPage() {
  return <StudioHome section="log" />;
}
