import { onAccountEvents } from "../../platform/auth";
import { mailJob } from "../../platform/mail";
import type { Module } from "../../platform/module";
import { authRoutes } from "./auth-routes";
import { accountEvents } from "./events";
import { ownDataDownloads } from "./export/downloads";

export const accountsModule: Module = {
  async start(platform) {
    onAccountEvents(platform, accountEvents(platform));
  },
  routes: authRoutes,
  downloads: ownDataDownloads,
  jobs: [mailJob],
};
