import { StudioHome } from "../../features/studio/studio-home";

export default function StudioPage() {
  return <StudioHome section="lists" />;
}
