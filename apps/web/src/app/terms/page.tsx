import { SitePage } from "../../features/site/site-page";

export default function Terms() {
  return <SitePage page="terms" />;
}
