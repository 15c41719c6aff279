import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. It writes each mail to a file, where the workers can read it. */
export async function startMailServer() {
  const file = join(tmpdir(), `itsumoji-mail-${randomUUID()}.jsonl`);
  writeFileSync(file, "");
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, session, done) {
      simpleParser(stream).then(({ subject, text }) => {
        const to = session.envelope.rcptTo[0].address;
        appendFileSync(file, `${JSON.stringify({ to, subject, text })}\n`);
        done();
      }, done);
    },
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    file,
    async stop() {
      await new Promise((resolve) => server.close(resolve));
      rmSync(file);
    },
  };
}

/** The mails sent to an address so far, oldest first. */
export function mailsTo(address) {
  const lines = readFileSync(process.env.E2E_MAIL, "utf8").split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line)).filter(({ to }) => to === address);
}
