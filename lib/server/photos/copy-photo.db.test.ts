import sharp from 'sharp';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { searchListings } from '#lib/server/search/search-listings';
import { startHttpDouble } from '../../../e2e/support/loopback';
import { testBackend, emptyCatalogue, importCsv } from '../../../supabase/tests/backend';
import { deleteUnusedPhotos } from './delete-unused-photos';
import { getPhoto } from './queries';
import { storePhoto } from './store-photo';

const backend = testBackend();
const requests = [];
let host;

beforeAll(async () => {
  const sideways = await sharp({ create: { width: 2000, height: 3000, channels: 3, background: 'red' } })
    .withExif({ IFD0: { Artist: 'private' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  host = await startHttpDouble(({ url }, response) => {
    requests.push(url);
    response
      .writeHead(200, { 'content-type': 'image/jpeg' })
      .end(url === '/page.jpg' ? '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' : sideways);
  });
  jest.spyOn(console, 'error').mockImplementation(() => {});
});
beforeEach(() => ((requests.length = 0), emptyCatalogue(backend)));
afterAll(() => host.stop());

async function importWithPhotos(...files) {
  await importCsv(
    `Address,Area,Image URL\n${[1, 2].map((unit) => `20 Jay St #${unit},DUMBO,${files.map((file) => `${host.url}/${file}`).join(' ')}`).join('\n')}`,
  );
  await runDueJobs();
  return (await searchListings({})).listings;
}

test('a linked photo is fetched once, turned upright, resized and stripped, and a bad link fails alone', async () => {
  process.env.FETCH_ALLOW_HOSTS = host.host;
  const listings = await importWithPhotos('page.jpg', 'a.jpg');
  expect(listings.map(({ photos }) => photos)).toMatchObject([1, 2].map(() => [{ width: 1600, height: 1067 }]));
  expect(requests.sort()).toEqual(['/a.jpg', '/page.jpg']);

  const { body } = await getPhoto(`${listings[0].photos[0].file}-480.webp`);
  const { format, width, exif } = await sharp(Buffer.from(await body.arrayBuffer())).metadata();
  expect({ format, width, exif }).toEqual({ format: 'webp', width: 480, exif: undefined });
  expect(await getPhoto(`${'0'.repeat(32)}-480.webp`)).toBeNull();
});

test('a link to a private address is not fetched', async () => {
  process.env.FETCH_ALLOW_HOSTS = '';
  expect((await importWithPhotos('a.jpg'))[0].photos).toEqual([]);
  expect(requests).toEqual([]);
});

describe('the sweep of unused photos', () => {
  const { sql } = backend;
  const picture = (width) =>
    sharp({ create: { width, height: 9, channels: 3, background: 'blue' } })
      .png()
      .toBuffer();
  const isStored = async ({ file }) => (await getPhoto(`${file}-960.webp`)) !== null;
  const age = (days) => sql('update unused_photos set unused_since = unused_since - make_interval(days => $1)', [days]);
  async function sweepFor(days) {
    await deleteUnusedPhotos();
    await age(days);
    await deleteUnusedPhotos();
  }

  test('deletes only what nothing has referred to for 30 days', async () => {
    await importCsv('Address,Area,Photo\n1 Jay St,DUMBO,https://example.com/overridden.jpg');
    await sql(`update listings set publication = 'deleted', image_urls = '{/kept}', floor_plan_url = '/plan'`);
    const copyOf = (url) => `insert into photos values ('${url}', 'FILE', 1, 1)`;
    const users = [
      ...['https://example.com/overridden.jpg', '/kept', '/plan'].map(copyOf),
      `update buildings set photo = '{"file": "FILE"}'`,
      `insert into articles (kind, slug, title, thumbnail) values ('tip', 'pictured', 'T', '{"file": "FILE"}')`,
      `insert into articles (kind, slug, title, body) values ('tip', 'inline', 'T', '![A](/photos/FILE-960.webp)')`,
      `update courses set overview = '![A](/photos/FILE-960.webp)'`,
      `insert into artists (slug, name, discipline, bio, portfolio) values ('a', 'A', 'painting', 'B', '[{"file": "FILE"}]')`,
      `insert into inquiries (kind, name, email, brand, request_hash, listings)
        values ('contact', 'A', 'a@example.com', 'lofts', 'h', '[{"images": ["/photos/FILE-480.webp"]}]')`,
    ];
    const used = [];
    for (const statement of users) {
      used.push(await storePhoto(await picture(10 + used.length)));
      await sql(statement.replace('FILE', used.at(-1).file));
    }
    const unsaved = await storePhoto(await picture(9));

    await sweepFor(29);
    expect(await isStored(unsaved)).toBe(true);
    await sweepFor(2);
    expect(await isStored(unsaved)).toBe(false);
    expect(await Promise.all(used.map(isStored))).toEqual(used.map(() => true));
  });

  test('takes a replaced link’s copy once no undo needs it, and it is fetched again when the link returns', async () => {
    process.env.FETCH_ALLOW_HOSTS = host.host;
    const [photo] = (await importWithPhotos('a.jpg'))[0].photos;
    await importWithPhotos();
    await sweepFor(31);
    expect(await isStored(photo)).toBe(true);
    await sql('delete from past_editions');
    await sql('select private.forget_former_rows()');
    await sweepFor(31);
    expect(await isStored(photo)).toBe(false);
    expect((await importWithPhotos('a.jpg'))[0].photos).toEqual([photo]);
    expect(await isStored(photo)).toBe(true);
  });

  test('spares a picture that is sent again, even while its old copy is being deleted', async () => {
    const first = await storePhoto(await picture(8));
    await deleteUnusedPhotos();
    await age(31);
    await storePhoto(await picture(8));
    await deleteUnusedPhotos();
    expect(await isStored(first)).toBe(true);

    await age(31);
    await sql('select discard_unused_photos(30)');
    const second = await storePhoto(await picture(8));
    await deleteUnusedPhotos();
    expect([await isStored(first), await isStored(second)]).toEqual([false, true]);
  });

  test('is one job a week', async () => {
    await storePhoto(await picture(7));
    await runDueJobs({ withSchedules: true });
    await runDueJobs({ withSchedules: true });
    expect(await sql(`select state from jobs where kind = 'unused-photos'`)).toEqual([{ state: 'done' }]);
  });
});
