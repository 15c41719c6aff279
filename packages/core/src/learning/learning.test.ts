import { describe, expect, test } from "vitest";
import { addDays, daysBetween } from "../calendar";
import { dueTomorrow, newMemory, planDay, rate, stageOf } from ".";

const START = "2030-01-01";
const wait = (memory) => daysBetween(memory.lastDay, memory.dueDay);

test("a forgotten word is back the next day, however well it was known", () => {
  let memory = newMemory(START);
  for (let i = 0; i < 6; i++) memory = rate(memory, "good", memory.dueDay);
  expect([wait(memory) > 100, stageOf(memory)]).toEqual([true, "known"]);
  const forgotten = rate(memory, "again", memory.dueDay);
  expect([wait(forgotten), stageOf(forgotten)]).toEqual([1, "learning"]);
});

test("a skipped word costs no time, stays away, and begins afresh if it is missed", () => {
  const skipped = rate(newMemory(START), "known", START);
  expect(planDay([skipped], START)).toEqual(planDay([], START));
  expect([stageOf(skipped), dueTomorrow([skipped], addDays(START, 1000))]).toEqual(["known", 0]);
  expect(wait(rate(skipped, "good", "2030-02-01"))).toBe(3);
});

test("a rating that arrives after a later one does not turn time back", () => {
  const memory = rate(newMemory(START), "good", "2030-01-10");
  expect(rate(memory, "again", START)).toMatchObject({ dueDay: "2030-01-11", reps: 2 });
});

/** A learner whose times and recall are their own, and not the planner's estimates. */
function simulate({ recall, away }) {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const cards = [];
  const days = [];
  for (let i = 0; i < 90; i++) {
    if (away.includes(i)) continue;
    const today = addDays(START, i);
    let seconds = 0;
    for (let plan = planDay(cards, today); plan.due[0] || plan.newWords; ) {
      const card = plan.due[0] ?? newMemory(today);
      if (!plan.due[0]) cards.push(card);
      const late = card.lastDay ? daysBetween(card.lastDay, today) / Math.max(1, wait(card)) : 1;
      const roll = random() / recall ** Math.sqrt(late);
      const rating = roll > 1 ? "again" : roll > 0.85 ? "hard" : "good";
      seconds += { good: 15, hard: 35, again: 45 }[rating] + (card.reps === 0 ? 25 : 0);
      Object.assign(card, rate(card, rating, today));
      plan = planDay(cards, today);
    }
    days.push({ i, minutes: seconds / 60, postponed: planDay(cards, today).postponed });
  }
  return { cards, days };
}

describe.each([
  { learner: "good", recall: 0.92, words: 300 },
  { learner: "poor", recall: 0.65, words: 100 },
])("90 days with $learner recall", ({ recall, words }) => {
  test.each([[[]], [[40, 41, 42, 43, 44, 45, 46]]])("away on %j", (away) => {
    const { cards, days } = simulate({ recall, away });
    const minutes = days.map((day) => day.minutes);
    const mean = minutes.reduce((a, b) => a + b) / minutes.length;
    const caughtUp = days.find(({ i, postponed }) => i > 46 && postponed === 0).i - 46;
    expect(mean).toBeGreaterThan(8);
    expect(mean).toBeLessThan(12);
    expect(Math.max(...minutes)).toBeLessThan(15);
    expect(caughtUp).toBeLessThanOrEqual(14);
    expect(cards.length).toBeGreaterThan(words);
  });
});
