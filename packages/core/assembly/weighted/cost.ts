// A cost is a pair of whole doubles, compared in order, as in ../../src/solver/optimal/cost.ts.
// Pairs add and subtract part by part, so the second part of a bar may be negative.

/** What one guess and one lost game cost. A guess is 0 where losses come first. */
export let guessPrice: f64 = 0;
export let lossPrice: f64 = 0;

export function setPrice(guess: f64, loss: f64): void {
  guessPrice = guess;
  lossPrice = loss;
}

export function costOf(lost: f64, total: f64): v128 {
  return guessPrice ? f64x2(total * guessPrice + lost * lossPrice, lost) : f64x2(lost, total);
}

export function majorOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 0);
}

export function minorOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 1);
}

/** More than any strategy costs. */
export function noCost(): v128 {
  return f64x2(f64(i64(1) << 52), 0);
}

export function plus(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function justOver(cost: v128): v128 {
  return plus(cost, f64x2(0, 1));
}

export function below(a: v128, b: v128): bool {
  return majorOf(a) === majorOf(b) ? minorOf(a) < minorOf(b) : majorOf(a) < majorOf(b);
}

export function lesser(a: v128, b: v128): v128 {
  return below(a, b) ? a : b;
}

export function greater(a: v128, b: v128): v128 {
  return below(a, b) ? b : a;
}
