import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Leads a pupil to the same mode of the list that their class has moved on to, if there is one. */
export function useReplacement(list: string | null | undefined, path = ""): boolean {
  const router = useRouter();
  useEffect(() => {
    if (list) router.replace(`/play/${list}${path}`);
  }, [router, list, path]);
  return Boolean(list);
}
