import type { Ruby } from "@itsumoji/core/lesson";

/** Text with furigana. They are drawn by CSS, so that copying or reading aloud gives the text once. */
export const RubyText = ({ parts }: { parts: readonly Ruby[] }) =>
  parts.map(({ text, reading }, i) =>
    reading ? (
      <ruby key={i}>
        {text}
        <rt
          aria-hidden
          data-reading={reading}
          className="font-normal font-sans text-[max(0.5em,10px)] text-soft before:content-[attr(data-reading)]"
        />
      </ruby>
    ) : (
      text
    ),
  );
