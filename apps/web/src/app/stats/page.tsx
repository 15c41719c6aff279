"use client";

import { Suspense } from "react";
import { StatsPage } from "../../features/stats/stats-page";

export default function Stats() {
  return (
    <Suspense>
      <StatsPage />
    </Suspense>
  );
}
