import { longAt, setLong, take } from "./stack";

/** A binary heap of numbers, least first. A search seldom needs more than the first few sorted. */
@unmanaged
export class Heap {
  items: usize;
  size: i32;
}

export function newHeap(capacity: i32): Heap {
  const heap = changetype<Heap>(take(offsetof<Heap>()));
  heap.items = take(capacity << 3);
  heap.size = 0;
  return heap;
}

/** Adds an item out of order. Call `order` before the next `pop`. */
export function append(heap: Heap, item: i64): void {
  setLong(heap.items, heap.size++, item);
}

export function order(heap: Heap): void {
  for (let i = (heap.size >> 1) - 1; i >= 0; i--) sink(heap, i, longAt(heap.items, i));
}

export function least(heap: Heap): i64 {
  return longAt(heap.items, 0);
}

export function pop(heap: Heap): i64 {
  const item = least(heap);
  heap.size--;
  sink(heap, 0, longAt(heap.items, heap.size));
  return item;
}

function sink(heap: Heap, from: i32, item: i64): void {
  const items = heap.items;
  const size = heap.size;
  let at = from;
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size) child += i32(longAt(items, child + 1) < longAt(items, child));
    if (longAt(items, child) >= item) break;
    setLong(items, at, longAt(items, child));
    at = child;
  }
  setLong(items, at, item);
}
