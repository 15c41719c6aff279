import { setUp } from "./workspace.js";

setUp();
// The server runs in this process, so that signals reach it. Arguments go on to `serve`.
process.argv.splice(2, 0, "serve");
await import("../apps/cli/bin/itsumoji.js");
