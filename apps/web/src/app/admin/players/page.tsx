import { StudioHome } from "../../../features/studio/studio-home";

export default function PlayersPage() {
  return <StudioHome section="players" />;
}
