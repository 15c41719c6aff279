import { onAccountEvents } from "../../platform/auth";
import { mailJob } from "../../platform/mail";
import type { Module } from "../../platform/module";
import { authRoutes } from "./auth-routes";
import { accountEvents } from "./events";
import { exportRoutes } from "./export/routes";

export const accountsModule: Module = {
  async start(platform) {
    onAccountEvents(platform, accountEvents(platform));
  },
  routes(app, platform) {
    authRoutes(app, platform);
    exportRoutes(app, platform);
  },
  jobs: [mailJob],
};
