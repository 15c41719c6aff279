import { api, trpc } from "../../../platform/api";

/** The table's procedures. A class list has the studio's, under another name. */
export const wordCalls = (ofClass: boolean) => (ofClass ? api.classWords : api.admin.draft);
export const wordQueries = (ofClass: boolean) => (ofClass ? trpc.classWords : trpc.admin.draft);
