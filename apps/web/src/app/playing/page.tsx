import { SitePage } from "../../features/site/site-page";

export default function PlayingGuide() {
  return <SitePage page="playing" />;
}
