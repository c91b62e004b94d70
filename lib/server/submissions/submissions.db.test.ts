import { createServer } from 'node:http';
import sharp from 'sharp';
import { columnInput } from '#lib/domain/imports/choices';
import { withDefaults } from '#lib/domain/site/site-settings';
import { ReaderPool } from '#lib/gateways/reader/reader-pool';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { composeMail } from '#lib/server/mail/compose-mail';
import { readHeldPhoto } from '#lib/server/photos/held-photos';
import { correctSubmission, declineSubmission, reviewSheet } from './review-submission';
import { submitSheet } from './submit-sheet';
import { submitSpace } from './submit-space';
import { forgetSubmittedFiles } from './submitted-files';
import { testBackend, emptyCatalogue, importCsv, uploaded } from '../../../supabase/tests/backend';
import { requestApply, requestPreview } from '#lib/server/imports/decide-run';
import { advanceRun, runImportJob } from '#lib/server/imports/import-job';
import { readRunRow } from '#lib/server/imports/run-row';

const backend = testBackend();
const { sql } = backend;
const served = { body: '', status: 200, link: '' };
const server = createServer((_, response) => response.writeHead(served.status).end(served.body));
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  process.env.FETCH_ALLOW_HOSTS = `127.0.0.1:${server.address().port}`;
  served.link = `http://${process.env.FETCH_ALLOW_HOSTS}/spaces.csv`;
});
afterAll(() => server.close());
beforeEach(async () => {
  served.status = 200;
  await emptyCatalogue(backend);
  await sql('truncate rate_limits');
});

const sheet = (...rents) =>
  ['Where,Hood,Suite,Rent', ...rents.map((rent, n) => rent && `${n + 1} Jay St,DUMBO,${n + 1}01,${rent}`)].join('\n');
const plain = (...rents) => sheet(...rents).replace('Where,Hood', 'Address,Area');
const rents = async () =>
  (await sql('select rent from listings where is_public order by address')).map(({ rent }) => rent);
const one = async (query) => Object.values((await sql(query))[0] ?? {})[0];
const admin = () => ({ email: 'a@example.com', database: serviceClient() });

const upload = (content) => uploaded(Buffer.from(content));
async function choose(id, more = {}) {
  const { survey, revision, source_name: name, options } = await readRunRow(id);
  const columns = survey[0].columns.map(({ field }, index) => [columnInput(index), field]);
  const defaults = Object.entries(options.set).map(([field, value]) => [`default-${field}`, value]);
  await requestPreview({
    id,
    revision,
    name,
    syncMinutes: '60',
    ...Object.fromEntries([...columns, ...defaults]),
    ...more,
  });
}
const preview = async (id, more) => choose(id, more).then(() => advanceRun(id));
const apply = async ({ id, revision }, more) => requestApply({ id, revision, ...more }).then(() => advanceRun(id));

async function anHourLater() {
  await sql("update sources set imported_at = imported_at - interval '61 minutes', synced_at = null");
  await sql('select tend_imports()');
  await sql('select tend_imports()');
  for (const job of await sql("update jobs set state = 'done' where kind = 'import' and state = 'waiting' returning *"))
    await runImportJob(job);
}
async function mails() {
  const jobs = await sql("delete from jobs where kind = 'mail' returning *");
  return Promise.all(jobs.map((job) => composeMail(job, withDefaults({}))));
}

describe('a submission', () => {
  const sender = { name: 'Lee', company: 'Lee Realty', email: 'lee@example.com', role: 'Owner', consent: true };
  const space = { ...sender, address: '20 Jay St', unit: '210', neighborhood: 'DUMBO' };
  const picture = () =>
    sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
  const sendSheet = async (text, more) => submitSheet({ ...sender, ...more, file: await upload(text) }, new Headers());
  const review = async (id, more) => preview((await reviewSheet(admin(), id)).runId, more);

  test('of a space is stored once, stays private, and loses its photos when declined', async () => {
    const sent = { ...space, photos: [await upload(await picture())] };
    const headers = new Headers({ 'idempotency-key': 'k' });
    const id = await submitSpace(sent, headers);
    expect(await submitSpace(sent, headers)).toBe(id);
    expect(await one('select (select count(*) from listings)::int + (select count(*) from photos)::int')).toBe(0);
    expect((await mails()).map(({ to }) => to.address).sort()).toEqual(['leasing@example.com', 'lee@example.com']);

    const [photo] = await one('select photos from submissions');
    const form = new FormData();
    for (const entry of Object.entries({ ...space, id, version: 1, unit: '310', photo })) form.set(...entry);
    expect((await correctSubmission(admin(), form)).title).toBe('20 Jay St, Unit 310');
    await expect(correctSubmission(admin(), form)).rejects.toThrow('Someone else');
    expect((await readHeldPhoto(photo)).size).toBeGreaterThan(0);

    await declineSubmission(admin(), { id, version: 2, reply: 'We list no retail.' });
    await forgetSubmittedFiles();
    await expect(readHeldPhoto(photo)).rejects.toThrow('no such photo');
    expect(await mails()).toMatchObject([
      { to: { address: 'lee@example.com' }, text: expect.stringContaining('We list no retail.') },
    ]);
  });

  test('that cannot be read is refused at once with its field, and a robot’s is dropped', async () => {
    await expect(submitSpace({ ...space, rent: 'lots' }, new Headers())).rejects.toMatchObject({ field: 'rent' });
    await expect(submitSpace({ ...space, photos: [await upload('text')] }, new Headers())).rejects.toMatchObject({
      field: 'photos',
    });
    await expect(sendSheet('%PDF-1.7')).rejects.toMatchObject({
      field: 'file',
      message: expect.stringContaining('PDF'),
    });
    await expect(sendSheet('Name,Age\nAl,3')).rejects.toThrow('no street addresses');
    await submitSpace({ ...space, website: 'x' }, new Headers());
    expect(await one('select count(*)::int from submissions')).toBe(0);
  });

  test('of a sheet becomes the landlord’s own source, without another’s spaces or a featured place', async () => {
    await importCsv(plain(1000));
    const id = await sendSheet('Address,Area,Suite,Rent,Featured\n1 Jay St,DUMBO,101,5,\n2 Jay St,DUMBO,201,2000,1st');
    await expect(review(id, { name: 'sheet' })).rejects.toThrow('belongs to another source');
    const run = await review(id);
    expect(run).toMatchObject({ counts: { added: 1, changed: 0 }, report: { skippedCount: 1 } });
    await mails();
    await apply(run);

    expect(
      await sql(
        'select rent, featured_level, email from listings left join listing_contacts on listing_id = id order by address',
      ),
    ).toEqual([
      { rent: 1000, featured_level: 0, email: null },
      { rent: 2000, featured_level: 0, email: 'lee@example.com' },
    ]);
    expect(await one('select status from submissions')).toBe('approved');
    expect(await mails()).toMatchObject([{ text: expect.stringContaining('We listed 1 space') }]);
    await expect(
      review(await sendSheet(sheet(1), { email: 'rival@example.com' }), { name: 'Lee Realty' }),
    ).rejects.toThrow('belongs to another source');
  });

  test('of a link cannot take another’s space by a later sync, nor by listing it first', async () => {
    await importCsv(plain(1000));
    served.body = sheet('', 2000);
    await apply(await review(await submitSheet({ ...sender, link: served.link }, new Headers())));
    await importCsv(plain(1000, 2200));
    served.body = sheet(1500, 2500, 3000);
    await anHourLater();
    expect(await rents()).toEqual([1000, 2200, 3000]);
  });

  test('that is declined can no longer be applied', async () => {
    const id = await sendSheet(sheet(1000));
    const run = await review(id);
    await declineSubmission(admin(), { id, version: 1 });
    await expect(apply(run)).rejects.toThrow('out of date');
  });

  test('asks the landlord to try again while the reader is busy', async () => {
    const busy = jest.spyOn(ReaderPool.prototype, 'run').mockResolvedValue({ late: true });
    await expect(sendSheet(plain(1000))).rejects.toMatchObject({ status: 503, field: 'file' });
    busy.mockRestore();
  });
});
