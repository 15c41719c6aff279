interface Ranked {
  readonly rank: number | null;
  readonly points: number;
}

const STEPS = 3;

/** Whether time, and not points, has set this player apart from another. */
export const isLevel = (player: Ranked, players: readonly Ranked[]) =>
  players.some((it) => it.points === player.points && it.rank !== player.rank);

/**
 * From players who are best first: a step for each of the first ranks, with all who share it, and
 * those whom only time has kept off the last step.
 */
export function podiumOf<Player extends Ranked>(players: readonly Player[]) {
  const steps = Array.from({ length: STEPS }, (_, i) => i + 1).flatMap((rank) => {
    const sharing = players.filter((it) => it.rank === rank);
    return sharing[0] ? { rank, first: sharing[0], sharing } : [];
  });
  const least = steps.at(-1)?.first.points;
  const level = players.filter(({ rank, points }) => (rank ?? 0) > STEPS && points === least);
  return { steps, level };
}
