"use client";

import { Suspense } from "react";
import { GamesElsewhere } from "../../features/coach/games-elsewhere";
import { SkillOverTime } from "../../features/coach/skill-over-time";
import { StatsPage } from "../../features/stats/stats-page";

export default function Stats() {
  return (
    <Suspense>
      <StatsPage Skill={SkillOverTime}>
        <GamesElsewhere />
      </StatsPage>
    </Suspense>
  );
}
