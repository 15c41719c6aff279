/** A `?next=` that stays on this site. Browsers read `//` and `/\` as another host, and skip tabs. */
export function returnPath(next: string | null): string | undefined {
  return next && /^\/(?!\/)[^\s\\]*$/.test(next) && !/^[^?#]*\/\//.test(next) ? next : undefined;
}
