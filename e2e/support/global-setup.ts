import { startMailServer } from "./mail";
import { startServer } from "./server";

/** One server for the whole run. Tests keep apart by each making its own players and lists. */
export default async function globalSetup() {
  const mail = await startMailServer();
  const server = await startServer({ SMTP_URL: mail.url, MAIL_FROM: "itsumoji@example.com" });
  Object.assign(process.env, { E2E_URL: server.url, E2E_DATA: server.data, E2E_MAIL: mail.file });
  return async () => {
    await server.stop();
    await mail.stop();
  };
}
