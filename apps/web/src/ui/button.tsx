import type { LucideIcon } from "lucide-react";
import NextLink from "next/link";
import type { ComponentProps } from "react";

interface Look {
  variant?: "primary" | "quiet" | "danger";
  small?: boolean;
  className?: string;
}

const classes = ({ variant, small, className }: Look) =>
  ["button", variant, small && "small", className].filter(Boolean).join(" ");

export function Button({ variant, small, className, ...rest }: Look & ComponentProps<"button">) {
  return <button type="button" className={classes({ variant, small, className })} {...rest} />;
}

/** A link to one of our pages, which is not fetched until it is followed. */
export function Link(props: ComponentProps<typeof NextLink>) {
  return <NextLink prefetch={false} {...props} />;
}

export function ButtonLink({
  variant,
  small,
  className,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return <Link className={classes({ variant, small, className })} {...rest} />;
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<"button">) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon aria-hidden />
    </button>
  );
}
