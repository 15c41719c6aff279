// A cell holds one pattern or one letter. The engine is compiled once for each width, ASC_CELL
// bytes, so that the usual game gets sixteen cells to a vector. The branches here are constant.

export const CELL: usize = ASC_CELL;
/** A tile is one cache line of cells: the same answer against neighbouring guesses. */
export const TILE: usize = 64;
export const TILE_COLUMNS = i32(TILE / CELL);

export function loadCell(at: usize): i32 {
  if (CELL === 1) return load<u8>(at);
  return CELL === 2 ? i32(load<u16>(at)) : load<i32>(at);
}

export function storeCell(at: usize, value: i32): void {
  if (CELL === 1) store<u8>(at, value);
  else if (CELL === 2) store<u16>(at, value);
  else store<i32>(at, value);
}

export function splat(value: i32): v128 {
  if (CELL === 1) return i8x16.splat(i8(value));
  return CELL === 2 ? i16x8.splat(i16(value)) : i32x4.splat(value);
}

export function equal(a: v128, b: v128): v128 {
  if (CELL === 1) return i8x16.eq(a, b);
  return CELL === 2 ? i16x8.eq(a, b) : i32x4.eq(a, b);
}

/** Signed. */
export function greater(a: v128, b: v128): v128 {
  if (CELL === 1) return i8x16.gt_s(a, b);
  return CELL === 2 ? i16x8.gt_s(a, b) : i32x4.gt_s(a, b);
}

/** Signed. */
export function largest(a: v128, b: v128): v128 {
  if (CELL === 1) return i8x16.max_s(a, b);
  return CELL === 2 ? i16x8.max_s(a, b) : i32x4.max_s(a, b);
}

export function add(a: v128, b: v128): v128 {
  if (CELL === 1) return i8x16.add(a, b);
  return CELL === 2 ? i16x8.add(a, b) : i32x4.add(a, b);
}

/** One bit for each cell of a comparison's result. */
export function bits(mask: v128): u64 {
  if (CELL === 1) return i8x16.bitmask(mask);
  return CELL === 2 ? i16x8.bitmask(mask) : i32x4.bitmask(mask);
}

/** Only for games with hints, whose cells are never single bytes. */
export function multiply(a: v128, b: v128): v128 {
  return CELL === 2 ? i16x8.mul(a, b) : i32x4.mul(a, b);
}
