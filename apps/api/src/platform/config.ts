import { isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import { OperatorError } from "./operator-error";

const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, { error })
    .transform(Number)
    .refine((value) => value >= least && value <= most, { error });
};

const secret = (least: number) => z.string().min(least, `must have at least ${least} characters`);

const address = (protocols: string[], example: string) =>
  z.string().refine((text) => URL.canParse(text) && protocols.includes(new URL(text).protocol), {
    error: `must be an address such as ${example}`,
    abort: true,
  });

function isNetwork(text: string): boolean {
  const [ip = "", bits, ...rest] = text.split("/");
  const width = { 4: 32, 6: 128 }[isIP(ip)];
  if (width === undefined) return ["loopback", "linklocal", "uniquelocal"].includes(text);
  return rest.length === 0 && (bits === undefined || (/^[1-9]\d*$/.test(bits) && +bits <= width));
}

/** Every setting, by its environment variable. `.env.example` explains each. */
const settings = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, "must be an IP address or a host name")
    .default("127.0.0.1"),
  PORT: whole(0, 65_535).default(3000),
  DATA_DIR: z.string().default(".data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be an address such as postgresql://user:password@host/name")
    .optional(),
  DATABASE_CONNECTIONS: whole(2, 500).default(10),
  PUBLIC_URL: address(["http:", "https:"], "https://words.example.org")
    .refine((text) => new URL(text).href === `${new URL(text).origin}/`, "must have no path")
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUSTED_PROXIES: z
    .string()
    .transform((text) => text.split(",").map((part) => part.trim()))
    .refine(
      (parts) => parts.every(isNetwork),
      "must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8",
    )
    .default([]),
  SECRET: secret(32).optional(),
  SMTP_URL: address(["smtp:", "smtps:"], "smtps://user:password@mail.example.org").optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, "must be a sender such as Itsumoji <words@example.org>")
    .optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GITHUB_CLIENT_ID: z.string().optional(),
  GITHUB_CLIENT_SECRET: z.string().optional(),
  OPERATOR_NAME: z.string().max(200, "must have at most 200 characters").optional(),
  OPERATOR_CONTACT: z
    .union(
      [z.email(), z.url({ protocol: /^https?$/ })],
      "must be an email address or a web address",
    )
    .optional(),
  PAGES_DIR: z.string().optional(),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], {
      error: "must be debug, info, warn, error or silent",
    })
    .default("info"),
  METRICS_TOKEN: secret(16).optional(),
  PLAYERS_PER_ADDRESS: whole(1, 100_000).default(100),
  MAX_STREAMS: whole(1, 1_000_000).default(10_000),
  WORKER_THREADS: whole(1, 64).default(2),
  STORAGE_PER_PLAYER_MB: whole(1, 1_000_000).default(100),
  STORAGE_PER_ADDRESS_MB: whole(1, 1_000_000).default(1000),
  TEST_PUSH_SERVICE: z
    .string()
    .regex(/^http:\/\/127\.0\.0\.1:\d+$/, "must be an address such as http://127.0.0.1:8090")
    .optional(),
});

type Setting = keyof typeof settings.shape;

export const SETTING_NAMES = Object.keys(settings.shape) as Setting[];

const NEEDS: [Setting, Setting][] = [
  ["SMTP_URL", "MAIL_FROM"],
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["GOOGLE_CLIENT_SECRET", "GOOGLE_CLIENT_ID"],
  ["GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"],
  ["GITHUB_CLIENT_SECRET", "GITHUB_CLIENT_ID"],
];

export type Environment = Record<string, string | undefined>;

const oauth = (clientId?: string, clientSecret?: string) =>
  clientId && clientSecret ? { clientId, clientSecret } : undefined;

/** Validates the settings. An error names each wrong one, but never shows its value. */
export function readConfig(environment: Environment) {
  // `NAME=` in a .env file means "not set".
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const { data, error } = settings.safeParse(given);
  const problems = [
    ...(error?.issues.map(({ path, message }) => `${String(path[0])} ${message}`) ?? []),
    ...NEEDS.filter(([name, other]) => given[name] && !given[other]).map(
      ([name, other]) => `${other} must be set together with ${name}`,
    ),
  ];
  if (!data || problems.length > 0) throw new OperatorError(problems.join("; "));

  return {
    host: data.HOST,
    port: data.PORT,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    databaseConnections: data.DATABASE_CONNECTIONS,
    publicUrl: data.PUBLIC_URL,
    trustedProxies: data.TRUSTED_PROXIES,
    secret: data.SECRET,
    mail:
      data.SMTP_URL && data.MAIL_FROM
        ? { smtpUrl: data.SMTP_URL, from: data.MAIL_FROM }
        : undefined,
    google: oauth(data.GOOGLE_CLIENT_ID, data.GOOGLE_CLIENT_SECRET),
    github: oauth(data.GITHUB_CLIENT_ID, data.GITHUB_CLIENT_SECRET),
    operator: { name: data.OPERATOR_NAME ?? null, contact: data.OPERATOR_CONTACT ?? null },
    pagesDir: data.PAGES_DIR && resolve(data.PAGES_DIR),
    logLevel: data.LOG_LEVEL,
    metricsToken: data.METRICS_TOKEN,
    playersPerAddress: data.PLAYERS_PER_ADDRESS,
    maxStreams: data.MAX_STREAMS,
    workerThreads: data.WORKER_THREADS,
    storagePerPlayerMb: data.STORAGE_PER_PLAYER_MB,
    storagePerAddressMb: data.STORAGE_PER_ADDRESS_MB,
    testPushService: data.TEST_PUSH_SERVICE,
  };
}

export type Config = ReturnType<typeof readConfig>;
