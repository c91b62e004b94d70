import { z } from 'zod';
import { Refusal } from '#lib/domain/refusal';
import { savedSettings, type SavedSettings } from './saved-settings';

const flag = z.enum(['0', '1'], 'must be 0 or 1').transform((value) => value === '1');
const list = z.string().transform((value) =>
  value
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean),
);
const webAddress = z.url({ protocol: /^https?$/, error: 'must start with http:// or https://' });
const origin = webAddress.transform((url) => new URL(url).origin);
const secret = z.string().min(24, 'must have at least 24 characters');
const LIVE_STRIPE_KEY = /^\w+?_live_/;
const PORT_RANGE = 'must be a number from 1 to 65535';

const schema = z.object({
  PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(1, PORT_RANGE).max(65535, PORT_RANGE).default(3000),
  BIND_ADDRESS: z.string().optional(),
  DATA_DIR: z.string().default('.data'),
  SITE_URL: origin.optional(),
  SECOND_BRAND_HOSTS: list.default([]),
  TRUST_PROXY: flag.optional(),
  OFFLINE: flag.default(false),
  SAMPLE_DATA: flag.optional(),
  ADMIN_EMAIL: z.email('must be an e-mail address').optional(),
  ADMIN_PASSWORD: z
    .string()
    .min(8, 'must have at least 8 characters')
    .max(72, 'must have at most 72 characters')
    .optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host/database' })
    .optional(),
  SUPABASE_URL: webAddress.optional(),
  SUPABASE_PUBLISHABLE_KEY: z.string().optional(),
  SUPABASE_SECRET_KEY: z.string().optional(),
  /** For the command `supabase configure` alone. */
  SUPABASE_ACCESS_TOKEN: z.string().trim().optional(),
  /** Set by the launcher, beside the address of the local backend that it started, on either kind of database. */
  SUPABASE_EMBEDDED: flag.default(false),
  /** Set by the launcher, which keeps replies in front of the site. */
  REPLY_CACHE_PURGE_URL: webAddress.optional(),
  APP_SECRET: secret.optional(),
  CRON_SECRET: secret.optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' }).optional(),
  MAIL_FROM: z.email('must be an e-mail address').optional(),
  STRIPE_SECRET_KEY: z.string().trim().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().trim().optional(),
  STRIPE_API_ORIGIN: origin.refine((url): boolean => isLoopback(url), 'must be a loopback address').optional(),
  ENCRYPTION_KEY: secret.optional(),
  /** These three are for the commands `restore` and `keys` alone. */
  RECOVERY_PHRASE: z.string().optional(),
  OLD_SECRET: secret.optional(),
  NEW_SECRET: secret.optional(),
  FETCH_ALLOW_HOSTS: list.default([]),
  MAP_TILES_PATH: z
    .string()
    .regex(/^\/[\w.-][\w./-]*$/, 'must be a path on this site, such as /tiles/planet')
    .optional(),
  GOOGLE_SHEETS_ORIGIN: origin.optional(),
  GEOSEARCH_ORIGIN: origin.default('https://geosearch.planninglabs.nyc'),
  OPEN_DATA_ORIGIN: origin.default('https://data.cityofnewyork.us'),
  OPEN_DATA_APP_TOKEN: z.string().optional(),
  MODEL_URL: webAddress.optional(),
  MODEL_KEY: z.string().optional(),
  MODEL_NAME: z.string().optional(),
  ACS_URL: webAddress.default(
    'https://s-media.nyc.gov/agencies/dcp/assets/files/zip/data-tools/population/american-community-survey/5-yr-ACS-2023.zip',
  ),
});

const SERVER_SETTINGS = [
  'SUPABASE_URL',
  'SUPABASE_PUBLISHABLE_KEY',
  'SUPABASE_SECRET_KEY',
  'APP_SECRET',
  'CRON_SECRET',
] as const;

export type Settings = Readonly<z.infer<typeof schema> & { SITE_URL: string }>;

export function parseSettings(env: Record<string, string | undefined>, saved?: SavedSettings): Settings {
  const given: Record<string, string | undefined> = {
    ...saved,
    SUPABASE_PUBLISHABLE_KEY: env.SUPABASE_ANON_KEY,
    SUPABASE_SECRET_KEY: env.SUPABASE_SERVICE_ROLE_KEY,
  };
  for (const name of Object.keys(schema.shape)) given[name] = env[name] || given[name] || undefined;

  const { data, error } = schema.safeParse(given);
  if (error) throw new Refusal(error.issues.map((issue) => `${issue.path.join()} ${issue.message}`).join('; '));
  if (data.STRIPE_API_ORIGIN && LIVE_STRIPE_KEY.test(data.STRIPE_SECRET_KEY ?? ''))
    throw new Refusal('STRIPE_API_ORIGIN is for tests, and cannot be used with a live key');
  if (data.OFFLINE && data.DATABASE_URL && !isLoopback(data.DATABASE_URL))
    throw new Refusal('OFFLINE=1 allows only a DATABASE_URL on this machine');
  return { ...data, SITE_URL: data.SITE_URL ?? `http://localhost:${data.PORT}` };
}

const NAMES = [...Object.keys(schema.shape), 'SUPABASE_ANON_KEY', 'SUPABASE_SERVICE_ROLE_KEY'];
let last: { given: (string | undefined)[]; saved?: SavedSettings; parsed: Settings } | undefined;

/** Parsed on first use, since the build has none, and again after a change, as when the launcher adds the backend's. */
export function settings() {
  const { env } = process;
  const saved = savedSettings();
  if (!last || saved !== last.saved || NAMES.some((name, index) => env[name] !== last?.given[index]))
    last = { given: NAMES.map((name) => env[name]), saved, parsed: parseSettings(env, saved) };
  return last.parsed;
}

/** Saved settings that would be refused beside the environment's must not take the site down. */
export function fitsEnvironment(saved: SavedSettings) {
  try {
    return Boolean(parseSettings(process.env, saved));
  } catch {
    return false;
  }
}

/** The settings that no request can be served without. */
export function serverSettings() {
  const current = settings();
  const missing = SERVER_SETTINGS.filter((name) => !current[name]);
  if (missing.length > 0) throw new Error(`A Supabase project also needs these settings: ${missing.join(', ')}`);
  return current as Settings & Record<(typeof SERVER_SETTINGS)[number], string>;
}

export const isLoopback = (url: string) =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/** Both are needed: without the webhook, a payer who never comes back would wait for a look-up. */
export const hasStripeKeys = () => Boolean(settings().STRIPE_SECRET_KEY && settings().STRIPE_WEBHOOK_SECRET);

export const isStripeLive = () => LIVE_STRIPE_KEY.test(settings().STRIPE_SECRET_KEY ?? '');

export function fetchPolicy() {
  const { OFFLINE, FETCH_ALLOW_HOSTS, GOOGLE_SHEETS_ORIGIN } = settings();
  return { offline: OFFLINE, allowHosts: FETCH_ALLOW_HOSTS, sheetsOrigin: GOOGLE_SHEETS_ORIGIN };
}
