"use client";

import { Suspense } from "react";
import { SkillOverTime } from "../../features/coach/skill-over-time";
import { StatsPage } from "../../features/stats/stats-page";

export default function Stats() {
  return (
    <Suspense>
      <StatsPage Skill={SkillOverTime} />
    </Suspense>
  );
}
