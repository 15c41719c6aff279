"use client";

import { sharedLink } from "../../platform/shared-link";
import { defineText } from "../../platform/text";
import { useProductName } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";

const useText = defineText({
  en: (service: string) => `Post to ${service}`,
  ja: (service) => `${service}に送る`,
});

/** Each opens the service's own page for writing, with the text filled in. */
const SERVICES = { LINE: "https://line.me/R/share?text=", X: "https://x.com/intent/tweet?text=" };

interface ShareRowProps {
  lines: readonly string[];
  /** Follows the lines, except in a post to X, which it would make too long. */
  more?: string | undefined;
  path: string;
}

/** Shares a result by the system's sheet, LINE or X, with our hashtag and a link to `path`. */
export function ShareRow({ lines, more, path }: ShareRowProps) {
  const postTo = useText();
  const end = [`#${useProductName()}`, sharedLink(path)];
  const brief = [...lines, ...end].join("\n");
  const message = more ? [...lines, "", more, ...end].join("\n") : brief;
  return (
    <div className="grid grid-cols-[2fr_1fr_1fr] gap-2">
      <ShareButton plain text={() => message} />
      {Object.entries(SERVICES).map(([service, address]) => (
        <a
          key={service}
          className="button px-0 font-bold"
          href={address + encodeURIComponent(service === "X" ? brief : message)}
          target="_blank"
          rel="noreferrer"
          aria-label={postTo(service)}
        >
          {service}
        </a>
      ))}
    </div>
  );
}
