// A player's record as the manual tells it, date by date. It shares no code with the product.

type Status = "playing" | "won" | "lost";

export interface ModelGame {
  id: string;
  day: string;
  kind: "daily" | "archive";
  turns: number;
  status: Status;
  /** The time of its last guess, once it is over. */
  ended: number;
  late: boolean;
  counts: boolean;
}

export const MODEL_GUESSES = 3;
const DAY = 86_400_000;

export const plusDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

const dateIn = (timeZone: string, time: number) =>
  new Date(time).toLocaleDateString("sv", { timeZone });

const RANK: Record<Status, number> = { won: 0, lost: 1, playing: 2 };

function letBestCount(twins: ModelGame[]): void {
  const [best] = twins.toSorted(
    (a, b) =>
      RANK[a.status] - RANK[b.status] ||
      a.ended - b.ended ||
      b.turns - a.turns ||
      (a.id < b.id ? -1 : 1),
  );
  for (const game of twins) game.counts = game === best;
}

export class ModelPlayer {
  games: ModelGame[] = [];
  private zone: string | undefined;
  private former: string | undefined;
  private movedAt = 0;
  private skipped: string[] = [];
  private imported: { streak: number; on: string; includesToday: boolean } | undefined;

  constructor(readonly id: string) {}

  today(now: number): string {
    return dateIn(this.zone ?? "UTC", now);
  }

  reportZone(zone: string, now: number): void {
    this.zone ??= zone;
    if (zone === this.zone) return;
    const [today, there] = [this.today(now), dateIn(zone, now)];
    if (now - this.movedAt >= DAY) {
      for (let day = today; day < there; day = plusDays(day, 1)) this.skipped.push(day);
      [this.zone, this.former, this.movedAt] = [zone, this.zone, now];
    } else if (zone === this.former) {
      [this.zone, this.former] = [zone, this.zone];
    } else {
      for (let day = there; day > today; day = plusDays(day, -1)) this.skipped.push(day);
    }
  }

  /** The date that a device in a zone is offered: its own, if the player has reached that. */
  offered(zone: string, now: number): string {
    const [today, there] = [this.today(now), dateIn(zone, now)];
    return there > today && this.counting(there, "daily") ? there : today;
  }

  private counting(day: string, kind: ModelGame["kind"]) {
    return this.games.find((game) => game.counts && game.day === day && game.kind === kind);
  }

  private twinsOf({ day, kind }: ModelGame) {
    return this.games.filter((game) => game.day === day && game.kind === kind);
  }

  /** The game of a date. If it is new, it takes `id`. */
  open(day: string, now: number, id: string): ModelGame {
    const kind = day >= this.today(now) ? "daily" : "archive";
    const begun = [this.counting(day, "daily"), this.counting(day, "archive")].find(
      (it) => it?.turns,
    );
    const found = begun ?? this.counting(day, kind);
    if (found) return found;
    const game: ModelGame = {
      id,
      day,
      kind,
      turns: 0,
      status: "playing",
      ended: 0,
      late: false,
      counts: true,
    };
    this.games.push(game);
    return game;
  }

  guess(game: ModelGame, isRight: boolean, now: number): void {
    const isOpen = this.counting(game.day, game.kind)?.status === "playing";
    game.turns++;
    if (isRight || game.turns === MODEL_GUESSES) {
      const today = this.today(now);
      const isKnown = this.games.some(
        (it) => it.day === game.day && it.kind === "archive" && it.ended,
      );
      game.late = plusDays(game.day, 1) < today || (game.day !== today && isKnown);
      game.status = isRight ? "won" : "lost";
      game.ended = now;
    }
    if (isOpen && !game.counts) letBestCount(this.twinsOf(game));
  }

  import(streak: number, includesToday: boolean, now: number): void {
    this.imported = { streak, on: this.today(now), includesToday };
  }

  takeIn(guest: ModelPlayer): void {
    this.games.push(...guest.games);
    for (const game of guest.games) {
      const twins = this.twinsOf(game);
      const isOver = twins.some((it) => it.counts && it.ended);
      letBestCount(twins.filter((it) => it.counts || !isOver));
    }
    this.zone ??= guest.zone;
    this.movedAt = Math.max(this.movedAt, guest.movedAt);
    this.skipped.push(...guest.skipped);
    this.imported ??= guest.imported;
  }

  private markOn(day: string): Status | undefined {
    const game = this.counting(day, "daily");
    return game?.turns && !game.late ? game.status : undefined;
  }

  /** Walks through the calendar, to past any date that a zone has reached. */
  private walk(from: string, streak: number, today: string) {
    let [run, best, hasGap] = [streak, streak, false];
    for (let day = from; day <= plusDays(today, 2); day = plusDays(day, 1)) {
      const mark = this.markOn(day);
      const canBeWon = day >= today || (mark === "playing" && day === plusDays(today, -1));
      if (mark === "won") [run, hasGap] = [hasGap ? 1 : run + 1, false];
      else if (mark === "lost") run = 0;
      else if (this.skipped.includes(day)) continue;
      else if (canBeWon) hasGap = true;
      else run = 0;
      best = Math.max(best, run);
    }
    return { currentStreak: run, maxStreak: best };
  }

  figures(firstDay: string, now: number) {
    const today = this.today(now);
    const over = this.games.filter((game) => game.kind === "daily" && game.counts && game.ended);
    const own = this.walk(firstDay, 0, today);
    const { streak = 0, on = today, includesToday = true } = this.imported ?? {};
    const carried =
      this.markOn(on) === "lost"
        ? { currentStreak: 0, maxStreak: streak }
        : this.walk(plusDays(on, includesToday ? 1 : 0), streak, today);
    return {
      played: over.length,
      won: over.filter((game) => game.status === "won").length,
      ...own,
      combined: {
        currentStreak: Math.max(own.currentStreak, carried.currentStreak),
        maxStreak: Math.max(own.maxStreak, carried.maxStreak),
      },
    };
  }
}
