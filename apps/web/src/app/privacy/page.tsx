import { SitePage } from "../../features/site/site-page";

export default function Privacy() {
  return <SitePage page="privacy" />;
}
