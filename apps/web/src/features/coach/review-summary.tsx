import type { ReactNode } from "react";
import { Figures } from "../../ui/figures";
import { type Scope, useScopeText } from "../../ui/scope-text";
import { useReviewText } from "./text";

interface SummaryProps {
  /** Undefined while it is being worked out. */
  review: { skill: number | null; luck: number | null } | undefined;
  scope: Scope;
  /** The figure that stands beside skill and luck. */
  third: { label: string; value: ReactNode };
}

/** The head of a review: its scores, and which words counted as possible answers. */
export function ReviewSummary({ review, scope, third }: SummaryProps) {
  const [text, scoped] = [useReviewText(), useScopeText()];
  const figure = (value: number | null | undefined) => (review ? (value ?? "–") : "…");
  return (
    <>
      <p role="status" className="sr-only">
        {!review && text.working}
      </p>
      <Figures
        items={[
          { label: text.skill, value: figure(review?.skill) },
          { label: text.luck, value: figure(review?.luck) },
          third,
        ]}
      />
      <p className="text-center text-soft text-xs">
        {scope.of === "allowed" ? text.weighed : scoped(scope, text.counted)}
      </p>
    </>
  );
}
