import { SitePage } from "../../features/site/site-page";

export default function About() {
  return <SitePage page="about" />;
}
