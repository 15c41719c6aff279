import { setUp } from "./workspace.js";

// npm runs this for `npm install git+…`, and then packs what it built. pnpm has its own steps.
if (!/pnpm/.test(process.env.npm_execpath ?? "")) setUp();
