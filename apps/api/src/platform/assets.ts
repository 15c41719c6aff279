import { fileURLToPath } from "node:url";

// The API runs from source in tests and development, and from the command's bundle otherwise.
const fromSource = import.meta.url.endsWith(".ts");
const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const MIGRATIONS_FOLDER = beside(fromSource ? "../../prisma/migrations" : "migrations");
export const WORKER_FILE = beside(fromSource ? "worker-from-source.js" : "api-worker.js");
export const GUIDES_FOLDER = beside(fromSource ? "../../../../docs" : "guides");
