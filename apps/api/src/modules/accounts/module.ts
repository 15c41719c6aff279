import { onAccountEvents } from "../../platform/auth";
import { resumeMail } from "../../platform/mail";
import type { Module } from "../../platform/module";
import { authRoutes } from "./auth-routes";
import { accountEvents } from "./events";
import { exportRoutes } from "./export/routes";

export const accountsModule: Module = {
  async start(platform) {
    onAccountEvents(platform, accountEvents(platform));
    resumeMail(platform);
  },
  routes(app, platform) {
    authRoutes(app, platform);
    exportRoutes(app, platform);
  },
  jobs: [
    {
      name: "forget expired sessions and links",
      everySeconds: 3600,
      async run({ db }) {
        const where = { expiresAt: { lt: new Date() } };
        await db.session.deleteMany({ where });
        await db.verification.deleteMany({ where });
      },
    },
  ],
};
