// Takes imports through the steps that the admin's pages and their job take.
import { createServer } from 'node:http';
import writeWorkbook from 'write-excel-file/node';
import { columnInput } from '#lib/domain/imports/choices';
import { withDefaults } from '#lib/domain/site/site-settings';
import { beginImport } from '#lib/server/imports/begin-run';
import { requestApply, requestPreview } from '#lib/server/imports/decide-run';
import { advanceRun, runImportJob } from '#lib/server/imports/import-job';
import { areaOf, shownName } from '#lib/server/imports/importer';
import { readRunRow } from '#lib/server/imports/run-row';
import { composeMail } from '#lib/server/mail/compose-mail';
import { uploaded } from './backend';

/** A space for each rent, under headings that only the columns step can place. */
export const sheet = (...rents) =>
  ['Where,Hood,Suite,Rent', ...rents.map((rent, n) => rent && `${n + 1} Jay St,DUMBO,${n + 1}01,${rent}`)].join('\n');
export const plain = (...rents) => sheet(...rents).replace('Where,Hood', 'Address,Area');

export const DESK = { email: 'a@example.com' };

export const upload = (content) => uploaded(Buffer.from(content));
export async function choose(id, more = {}, who = DESK) {
  const { survey, revision, source_name, options } = await readRunRow(id);
  const name = shownName(source_name, areaOf(who));
  const columns = survey[0].columns.map(({ field }, index) => [columnInput(index), field]);
  const defaults = Object.entries(options.set).map(([field, value]) => [`default-${field}`, value]);
  await requestPreview(who, {
    id,
    revision,
    name,
    syncMinutes: '60',
    ...Object.fromEntries([...columns, ...defaults]),
    ...more,
  });
}
export const preview = async (id, more, who) => choose(id, more, who).then(() => advanceRun(id));
export const begin = async (text, fileName = 'sheet', who = DESK) =>
  (await beginImport(who, { upload: await upload(text), fileName })).id;
export const previewOf = async (text, more, who) => preview(await begin(text, undefined, who), more, who);
export const apply = async ({ id, revision }, more, who = DESK) =>
  requestApply(who, { id, revision, ...more }).then(() => advanceRun(id));

/** A link on loopback, which answers with whatever `body` and `status` are set to, or with `workbook` for Google's .xlsx. */
export function servedSheet() {
  const served = { body: '', workbook: '', status: 200, link: '' };
  const server = createServer(({ url }, response) =>
    response.writeHead(served.status).end(url.endsWith('=xlsx') ? served.workbook : served.body),
  );
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    process.env.FETCH_ALLOW_HOSTS = `127.0.0.1:${server.address().port}`;
    process.env.GOOGLE_SHEETS_ORIGIN = `http://${process.env.FETCH_ALLOW_HOSTS}`;
    served.link = `http://${process.env.FETCH_ALLOW_HOSTS}/spaces.csv`;
  });
  beforeEach(() => void (served.status = 200));
  afterAll(() => server.close());
  return served;
}

export function importProbes({ sql }) {
  return {
    one: async (query, parameters) => Object.values((await sql(query, parameters))[0] ?? {})[0],
    rents: async () =>
      (await sql('select rent from listings where is_public order by address')).map(({ rent }) => rent),
    async anHourLater() {
      await sql("update sources set imported_at = imported_at - interval '61 minutes', synced_at = null");
      await sql('select tend_imports()');
      await sql('select tend_imports()');
      for (const job of await sql(
        "update jobs set state = 'done' where kind = 'import' and state = 'waiting' returning *",
      ))
        await runImportJob(job);
    },
    async mails() {
      const jobs = await sql("delete from jobs where kind = 'mail' returning *");
      return Promise.all(jobs.map((job) => composeMail(job, withDefaults({}))));
    },
  };
}

export const workbook = (tabs) =>
  writeWorkbook(
    Object.entries(tabs).map(([name, text]) => ({
      sheet: name,
      data: text.split('\n').map((line) => line.split(',')),
    })),
  ).toBuffer();
