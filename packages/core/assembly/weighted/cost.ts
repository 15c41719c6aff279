// A cost is a pair of whole doubles: the weight of lost games, then the weighted total of guesses.
// Pairs add and subtract part by part, so the total of a bar may be negative.

export function costOf(lost: f64, total: f64): v128 {
  return f64x2(lost, total);
}

export function lostOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 0);
}

export function totalOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 1);
}

/** More than any strategy costs. */
export function noCost(): v128 {
  return costOf(f64(i64(1) << 50), 0);
}

export function plus(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function justOver(cost: v128): v128 {
  return plus(cost, costOf(0, 1));
}

export function below(a: v128, b: v128): bool {
  return lostOf(a) === lostOf(b) ? totalOf(a) < totalOf(b) : lostOf(a) < lostOf(b);
}

export function lesser(a: v128, b: v128): v128 {
  return below(a, b) ? a : b;
}

export function greater(a: v128, b: v128): v128 {
  return below(a, b) ? b : a;
}

export function doubleAt(array: usize, index: i32): f64 {
  return load<f64>(array + (usize(index) << 3));
}

export function setDouble(array: usize, index: i32, value: f64): void {
  store<f64>(array + (usize(index) << 3), value);
}
