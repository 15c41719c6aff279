import { download } from "../../ui/download";

export function saveFile(name: string, base64: string): void {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  download(name, bytes, name.endsWith(".csv") ? "text/csv" : "application/octet-stream");
}
