"use client";

import { useQuery } from "@tanstack/react-query";
import Markdown, { type Components, type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import { trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Page, Section } from "../../ui/page";
import { SiteLinks, type SitePageName, useSitePageTitles } from "../../ui/site-links";
import { Pending } from "../../ui/states";
import "./site-page.css";

const useText = defineText({
  en: {
    operator: "Who runs this site",
    unnamed: "The operator has not given a name.",
    noContact: "No contact is given. Ask whoever showed you this site.",
  },
  ja: {
    operator: "運営者・お問い合わせ",
    unnamed: "運営者名は設定されていません。",
    noContact: "連絡先は設定されていません。このサイトを紹介した人におたずねください。",
  },
});

// One tilde is a range in Japanese, as in 9時~17時, and strikes nothing out.
const PLUGINS: Options["remarkPlugins"] = [[remarkGfm, { singleTilde: false }]];

const COMPONENTS: Components = {
  h1: "h2",
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div tabIndex={0} className="overflow-x-auto">
      <table className="table-plain">{children}</table>
    </div>
  ),
};

export function SitePage({ page }: { page: SitePageName }) {
  const text = useText();
  const { locale } = useSettings();
  const { data, error, refetch } = useQuery(trpc.site.page.queryOptions({ page, locale }));
  const contact = data?.operator.contact;
  return (
    <Page title={useSitePageTitles()[page]}>
      {!data && <Pending error={error} retry={refetch} />}
      {data && (
        <>
          <article lang={data.locale} className="site-text">
            <Markdown remarkPlugins={PLUGINS} components={COMPONENTS}>
              {data.markdown}
            </Markdown>
          </article>
          <Section title={text.operator}>
            <address className="not-italic [overflow-wrap:anywhere]">
              <p>{data.operator.name ?? text.unnamed}</p>
              {contact ? (
                <a className="link" href={/^https?:/.test(contact) ? contact : `mailto:${contact}`}>
                  {contact}
                </a>
              ) : (
                <p className="text-sm text-soft">{text.noContact}</p>
              )}
            </address>
          </Section>
        </>
      )}
      <SiteLinks />
    </Page>
  );
}
