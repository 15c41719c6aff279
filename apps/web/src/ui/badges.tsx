/** A badge for each item that is text. */
export function Badges({ items }: { items: readonly (string | false | null | undefined)[] }) {
  return items.map(
    (item) =>
      item && (
        <span key={item} className="badge">
          {item}
        </span>
      ),
  );
}
