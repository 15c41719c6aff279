import { Suspense } from "react";
import { ReviewPage } from "../../features/coach/review-page";

export default function Review() {
  return (
    <Suspense>
      <ReviewPage />
    </Suspense>
  );
}
