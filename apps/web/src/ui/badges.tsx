interface BadgesProps {
  items: readonly (string | false | null | undefined)[];
  className?: string;
}

/** A badge for each item that is text. */
export function Badges({ items, className = "badge" }: BadgesProps) {
  return items.map(
    (item) =>
      item && (
        <span key={item} className={className}>
          {item}
        </span>
      ),
  );
}
