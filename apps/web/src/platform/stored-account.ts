import { stored } from "./storage";

/** The player id of the account whose data this browser holds. A guest's is not noted. */
export const storedAccount = stored<string>("account", (id) => typeof id === "string");
