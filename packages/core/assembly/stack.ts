// All memory is one stack. What is taken first stays for good, and the search frees its own.

const PAGE_BITS: usize = 16;
const SPARE_PAGES = 64;

let top: usize = __heap_base;

/** Takes memory aligned to a cache line. It is zero only the first time that it is taken. */
export function take(bytes: usize): usize {
  const at = (top + 63) & ~63;
  top = at + bytes;
  const missing = i32(top >> PAGE_BITS) + 1 - memory.size();
  if (top < at || (missing > 0 && memory.grow(missing + SPARE_PAGES) < 0)) unreachable();
  return at;
}

export function stackTop(): usize {
  return top;
}

/** Frees everything taken since `stackTop` gave `mark`. */
export function release(mark: usize): void {
  top = mark;
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + (usize(index) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + (usize(index) << 2), value);
}

export function longAt(array: usize, index: i32): i64 {
  return load<i64>(array + (usize(index) << 3));
}

export function setLong(array: usize, index: i32, value: i64): void {
  store<i64>(array + (usize(index) << 3), value);
}

export function doubleAt(array: usize, index: i32): f64 {
  return load<f64>(array + (usize(index) << 3));
}

export function setDouble(array: usize, index: i32, value: f64): void {
  store<f64>(array + (usize(index) << 3), value);
}
