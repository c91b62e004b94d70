import { randomUUID } from 'node:crypto';
import { plural } from '#lib/domain/format';
import { inBrowserWords } from '#lib/domain/imports/browser-wording';
import { sheetOptionsSchema, type SheetOptions } from '#lib/domain/sheets/shapes';
import type { CheckName, CheckResult } from '#lib/domain/testing/checks';
import { canSendMail, verifyMailServer } from '#lib/gateways/mail';
import { checkModel } from '#lib/gateways/model';
import { settings } from '#lib/gateways/settings';
import { checkStripe } from '#lib/gateways/stripe';
import type { Client } from '#lib/gateways/supabase/clients';
import { privateBucket } from '#lib/gateways/supabase/private-bucket';
import { resultOf } from '#lib/gateways/supabase/result';
import { readSheet } from '#lib/server/imports/read-sheet';

const TIME_LIMIT_SECONDS = 25;
const SHEET_SECONDS = 20;
const MOST_SHEETS = 20;

const working = (message: string): CheckResult => ({ state: 'working', message });

/** A check that throws, or runs out of time, is failing. */
function within(seconds: number, check: Promise<CheckResult>): Promise<CheckResult> {
  return new Promise((resolve) => {
    const fail = (message: string) => resolve({ state: 'failing', message });
    const timer = setTimeout(fail, seconds * 1000, `No answer within ${seconds} seconds.`);
    void check.then(resolve, (error: Error) => fail(error.message)).finally(() => clearTimeout(timer));
  });
}

async function checkDatabase(database: Client) {
  const startedAt = performance.now();
  await resultOf(database.from('listings').select('id').limit(1));
  const { SUPABASE_EMBEDDED, DATABASE_URL } = settings();
  const name = !SUPABASE_EMBEDDED ? 'Supabase' : DATABASE_URL ? 'PostgreSQL' : 'The built-in database';
  return working(`${name} answered in ${Math.ceil(performance.now() - startedAt)} ms.`);
}

async function checkStorage() {
  const name = `checks/${randomUUID()}.txt`;
  await privateBucket.put(name, Buffer.from(name), 'text/plain');
  const file = await privateBucket.get(name).finally(() => privateBucket.remove([name]));
  if ((await file?.text()) !== name) throw new Error('A file was stored, but could not be read back.');
  return working('A file was stored, read back and deleted.');
}

async function checkMail(): Promise<CheckResult> {
  const { SMTP_URL } = settings();
  if (!SMTP_URL)
    return {
      state: 'not-set-up',
      message: 'Mail waits in the outbox until a mail server is connected under Launch.',
    };
  if (!canSendMail())
    return { state: 'not-set-up', message: 'The site is set to work offline, so the mail server is not contacted.' };
  await verifyMailServer();
  return working(`${new URL(SMTP_URL).host} accepts the site’s connection. A test mail shows whether mail arrives.`);
}

async function checkSheet(url: string, options: SheetOptions) {
  const { listings } = await readSheet(url, options);
  if (listings.length === 0) throw new Error('It opens, but no space could be read from it.');
  return working(`${plural(listings.length, 'space')} read.`);
}

/** Reads each sheet as an import would, and changes nothing. */
async function checkSheets(database: Client): Promise<CheckResult> {
  const linked = database.from('sources').select('name, url, options').not('url', 'is', null);
  // Those that have gone longest without an import are the likeliest to be broken.
  const sources = await resultOf(linked.order('imported_at').order('name'));
  if (sources.length === 0) return { state: 'not-set-up', message: 'No sheet is linked. Paste a link under Imports.' };
  const results = await Promise.all(
    sources.slice(0, MOST_SHEETS).map(async ({ name, url, options }) => {
      const { state, message } = await within(SHEET_SECONDS, checkSheet(url ?? '', sheetOptionsSchema.parse(options)));
      return { state, message: `${name}: ${inBrowserWords(message)}` };
    }),
  );
  const left = sources.length - results.length;
  return {
    state: results.some(({ state }) => state === 'failing') ? 'failing' : 'working',
    message: [...results.map(({ message }) => message), ...(left ? [`${left} more were not checked.`] : [])].join('\n'),
  };
}

const RUN: Record<CheckName, (database: Client) => Promise<CheckResult>> = {
  database: checkDatabase,
  storage: checkStorage,
  mail: checkMail,
  stripe: checkStripe,
  sheets: checkSheets,
  model: checkModel,
};

export const runCheck = (name: CheckName, database: Client) => within(TIME_LIMIT_SECONDS, RUN[name](database));
