import { Suspense } from "react";
import { SolverPage } from "../../features/solver/solver-page";

export default function Solver() {
  return (
    <Suspense>
      <SolverPage />
    </Suspense>
  );
}
