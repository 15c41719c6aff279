import { StudioHome } from "../../../features/studio/studio-home";

export default function AdminsPage() {
  return <StudioHome section="admins" />;
}
