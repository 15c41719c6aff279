import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

/** A real SMTP server on loopback. It refuses addresses that begin with `no-such-mailbox`. */
export async function startMailServer() {
  const received = [];
  const held = [];
  let state: "up" | "busy" | "silent" = "up";
  let attempts = 0;
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo({ address }, _session, done) {
      attempts++;
      if (address.startsWith("no-such-mailbox"))
        return done(Object.assign(new Error("No such mailbox"), { responseCode: 550 }));
      if (state === "silent") return held.push(done);
      done(state === "busy" ? Object.assign(new Error("Try later"), { responseCode: 451 }) : null);
    },
    onData(stream, session, done) {
      simpleParser(stream).then(({ subject, text, html }) => {
        const to = session.envelope.rcptTo.map(({ address }) => address).join();
        received.push({ to, subject, text, html, link: /http\S+/.exec(text)?.[0] });
        done();
      }, done);
    },
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    attempts: () => attempts,
    /** "busy" puts each mail off, and "silent" stops answering. */
    become(next: typeof state) {
      state = next;
      for (const done of held.splice(0)) done();
    },
    /** Waits for a mail to this address with such a subject, and takes it. */
    take: (address: string, subject = /./) =>
      vi.waitFor(
        () => {
          const at = received.findIndex(
            (mail) => mail.to === address && subject.test(mail.subject),
          );
          if (at < 0) throw new Error(`No mail to ${address} matches ${subject}`);
          return received.splice(at, 1)[0];
        },
        { timeout: 20_000, interval: 10 },
      ),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
