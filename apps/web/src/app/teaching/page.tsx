import { SitePage } from "../../features/site/site-page";

export default function TeachingGuide() {
  return <SitePage page="teaching" />;
}
