import { useParams } from "next/navigation";
import { useSettings } from "../../platform/settings";

/** The list in the address or, on other pages, the one that `/` plays. */
export function useCurrentList(): string {
  const { list } = useSettings();
  return useParams<{ list?: string }>().list ?? list;
}
