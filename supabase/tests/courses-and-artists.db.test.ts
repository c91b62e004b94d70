import sharp from 'sharp';
import { loadSample } from '#cli/sample/load-sample';
import { readTeam, spaceNeeds } from '#lib/domain/calculator/space-needs';
import { DEFAULT_ASSUMPTIONS } from '#lib/domain/costs/assumptions';
import { commercialRentTax } from '#lib/domain/costs/rent-tax';
import { trueCost } from '#lib/domain/costs/true-cost';
import { dollarsAndCents } from '#lib/domain/costs/wording';
import { requireComplete } from '#lib/domain/courses/course-form';
import { count, dollars } from '#lib/domain/format';
import { matchRoute } from '#lib/domain/routes/match-route';
import { readSearch } from '#lib/domain/search/read-search';
import { anonClient } from '#lib/gateways/supabase/clients';
import { findArtists } from '#lib/server/artists/queries';
import { listArtists, readArtist } from '#lib/server/artists/read-artist';
import { deleteArtist, saveArtist } from '#lib/server/artists/review-artist';
import { submitArtist } from '#lib/server/artists/submit-artist';
import { getEditableCourse } from '#lib/server/courses/admin-queries';
import { addCourse, deleteCourse, saveCourse } from '#lib/server/courses/edit-courses';
import { runDueJobs } from '#lib/server/jobs/run-jobs';
import { readOutbox } from '#lib/server/mail/read-outbox';
import { getPhoto } from '#lib/server/photos/queries';
import { clearSample } from '#lib/server/site/clear-sample';
import { testBackend, newAdmin, newStranger, uploaded } from './backend';

const backend = testBackend();
let admin;

beforeAll(async () => {
  admin = await newAdmin();
});

const visible = async (table) => (await anonClient().from(table).select()).data;
const wordsIn = (text) => text.replace(/\]\([^)]*\)/g, '').match(/\S*[a-z]\S*/gi).length;

describe('starter content', () => {
  let articles, courses, sampleArtists, texts;
  // What is checked here is what is left once sample data has come and gone.
  beforeAll(async () => {
    await loadSample(new Date());
    sampleArtists = (await findArtists({}, 1)).artists;
    await clearSample();
    [articles, courses] = [await visible('articles'), await visible('courses')];
    texts = Object.fromEntries([
      ...articles.map(({ kind, slug, body }) => [`/${kind === 'tip' ? 'smart-tips' : 'blog'}/${slug}`, body]),
      ...courses.map(({ id, overview, lessons, quiz }) => [
        `/courses/${id}`,
        [overview, ...lessons.map(({ body }) => body), ...quiz.map(({ explanation }) => explanation)].join('\n\n'),
      ]),
    ]);
  }, 120_000);

  test.each([
    ['article', 8, 700],
    ['tip', 12, 150],
  ])('of kind %s has %i texts of %i words or more', (kind, total, shortest) => {
    const found = articles.filter((article) => article.kind === kind);
    expect(found).toHaveLength(total);
    expect(found.filter(({ body }) => wordsIn(body) < shortest).map(({ slug }) => slug)).toEqual([]);
  });

  test('has three whole courses', () => {
    expect(courses).toHaveLength(3);
    for (const course of courses) {
      expect(wordsIn(course.overview)).toBeGreaterThanOrEqual(150);
      expect(course.lessons.filter(({ body }) => wordsIn(body) >= 150).length).toBeGreaterThanOrEqual(4);
      expect(course.quiz.length).toBeGreaterThanOrEqual(4);
      expect(() => requireComplete(course)).not.toThrow();
    }
  });

  test('links each text to pages that exist, and to searches that the site understands', () => {
    const links = Object.values(texts).map((text) => [...text.matchAll(/\]\((\/[^)]*)\)/g)].map(([, href]) => href));
    expect(links.filter((found) => found.length === 0)).toEqual([]);
    const hasPage = (href) => {
      const route = matchRoute(href.replace(/[?#].*/, ''));
      return route && route.slugs !== 'stored';
    };
    expect(links.flat().filter((href) => !hasPage(href) && !texts[href])).toEqual([]);
    const searches = [
      ...links.flat().flatMap((href) => (href.startsWith('/?') ? href.slice(2) : [])),
      ...articles.flatMap(({ listing_query }) => listing_query ?? []),
    ];
    for (const query of searches) {
      const { search, problems } = readSearch(new URLSearchParams(query));
      expect([Object.keys(search).sort(), problems]).toEqual([[...new URLSearchParams(query).keys()].sort(), []]);
    }
  });

  const lease = (yearlyRent, changes) =>
    trueCost({ rent: yearlyRent / 12, squareFeet: 2000, taxZone: 'inside' }, { ...DEFAULT_ASSUMPTIONS, ...changes });
  const [offer, plain] = [lease(100_000, { freeMonths: 3, allowance: 10 }), lease(100_000)];
  const office = (query) => spaceNeeds(readTeam(new URLSearchParams(query)).team).rentable;
  const offices = ['hybrid', 'open', 'traditional'].map((style) => office(`people=12&phoneBooths=2&style=${style}`));

  test.each(
    Object.entries({
      '/blog/net-effective-rent-explained': [
        ...[offer.escalatedRent, offer.netRent, offer.netEffectiveRent].map(dollarsAndCents),
        ...[lease(96_000).netRent, lease(96_000).netEffectiveRent].map(dollarsAndCents),
        ...[offer.monthlyAverage, lease(96_000).netRent - offer.netRent, offer.years[4].rentPaid / 12].map(dollars),
      ],
      '/blog/nyc-commercial-rent-tax': [
        ...[commercialRentTax(275_000, null), commercialRentTax(525_000, 4e6)].map(dollarsAndCents),
        ...[commercialRentTax(300_000, null), commercialRentTax(400_000, 7.5e6), commercialRentTax(400_000, 12e6)].map(
          dollars,
        ),
        ...[2, 4].flatMap((year) => [lease(240_000).years[year].rentPaid, lease(240_000).years[year].tax]).map(dollars),
      ],
      '/blog/how-much-office-space-do-you-need': offices.flatMap((area) => [count(area), dollars((area * 50) / 12)]),
      '/blog/loss-factor-nyc-office': [count(office('people=10'))],
      '/smart-tips/budget-for-the-last-year-of-the-lease': [
        lease(60_000).netRent,
        lease(60_000).years[4].rentPaid / 12,
      ].map(dollars),
      '/courses/office-rent-math': [
        ...plain.years.flatMap(({ rentPaid }) => [rentPaid, rentPaid / 12]).map(dollars),
        ...[offer.total, offer.monthlyAverage, offer.monthlyPerPerson, offer.cashToMoveIn].map(dollars),
        ...[lease(100_000, { escalation: 2.5 }), lease(98_000)].map(({ netRent }) => dollars(plain.netRent - netRent)),
        ...[offer.netEffectiveRent, plain.netEffectiveRent].map(dollarsAndCents),
      ],
    }),
  )('%s agrees with the calculators', (path, figures) => {
    expect(figures.filter((figure) => !texts[path].includes(figure))).toEqual([]);
  });

  test('outlives the sample artists, who are marked and have drawn portfolios', async () => {
    expect(sampleArtists.length).toBeGreaterThanOrEqual(6);
    for (const { isSample, bio, portfolio } of sampleArtists) {
      expect([isSample, wordsIn(bio) >= 50, portfolio.length > 0]).toEqual([true, true, true]);
      for (const { file } of portfolio) expect((await getPhoto(file)).type).toBe('image/svg+xml');
    }
    expect(await backend.sql('select from artists')).toEqual([]);
  });
});

describe('a course', () => {
  const lessons = [{ id: 'one', title: 'One', body: 'Text' }];
  const save = ({ id, version }, changes, parts = { lessons, quiz: [] }) =>
    saveCourse(admin, {
      id,
      version,
      title: 'T',
      summary: 'S',
      overview: 'O',
      position: '9',
      parts: JSON.stringify(parts),
      ...changes,
    });
  async function draft(title) {
    const { href } = await addCourse(admin, { title });
    return getEditableCourse(admin, href.split('/').at(-1));
  }
  const isPublic = async ({ id }) => (await visible('courses')).some((course) => course.id === id);

  test('is private as a draft, and is published only when it is whole', async () => {
    const course = await draft('Café leases');
    expect([course.id, await isPublic(course)]).toEqual(['cafe-leases', false]);
    const quiz = [{ question: 'Q', choices: ['A', 'B'], answer: -1, explanation: 'E' }];
    await expect(save(course, { isPublished: 'on' }, { lessons, quiz })).rejects.toThrow(
      'Question 1 has no right answer',
    );
    await save(course, {}, { lessons, quiz });
    expect(await isPublic(course)).toBe(false);
    await save({ ...course, version: 2 }, { isPublished: 'on' });
    expect(await isPublic(course)).toBe(true);
    await expect(draft('Cafe Leases')).rejects.toThrow('already a course at /courses/cafe-leases');
  });

  test('is neither saved nor deleted over another admin’s edit', async () => {
    const course = await draft('Shared');
    await save(course, { title: 'First' });
    await expect(save(course, { title: 'Second' })).rejects.toMatchObject({ status: 409 });
    await expect(deleteCourse(admin, course)).rejects.toMatchObject({ status: 409 });
    expect((await deleteCourse(admin, { ...course, version: 2 })).done).toContain('First');
  });
});

describe('an artist', () => {
  const PROFILE = {
    name: 'Test Studio',
    discipline: 'painting',
    neighborhood: 'gowanus',
    bio: 'Paintings of the canal, made from its bridges at low tide.',
    email: 'artist@example.com',
  };
  const picture = () =>
    sharp({ create: { width: 60, height: 40, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
  const work = async (bytes, caption = 'Red') => ({ caption, upload: await uploaded(bytes) });
  const submit = async (changes) =>
    submitArtist({ ...PROFILE, works: [await work(await picture())], consent: true, ...changes }, new Headers());
  async function review(id, changes) {
    const { version, name } = await readArtist(admin.database, id);
    await saveArtist(admin, { ...PROFILE, id, version, name, works: '[{"kept":0,"caption":"Red"}]', ...changes });
    return readArtist(admin.database, id);
  }
  // Apart from uploads that no form took, which wait for their hour.
  const files = async () =>
    Object.fromEntries(
      (
        await backend.sql(`select bucket_id, count(*)::int from storage.objects where name !~ '^uploads/' group by 1`)
      ).map(Object.values),
    );
  const mails = async () => (await readOutbox(admin.database, 1)).entries.map(({ mail }) => mail);

  beforeEach(async () => {
    await backend.sql('delete from artists');
    await runDueJobs();
    await backend.sql('truncate jobs, rate_limits');
  });

  test('is private, pictures included, until approved, and again once unpublished', async () => {
    const id = await submit({ showContact: true });
    const shown = async () => [
      (await visible('artists')).length,
      (await visible('artist_contacts')).length,
      await files(),
    ];
    expect(await shown()).toEqual([0, 0, { private: 1 }]);

    const { portfolio } = await review(id, { decision: 'published', showContact: 'on' });
    expect(await shown()).toEqual([1, 1, { private: 1, photos: 3 }]);
    expect(portfolio).toMatchObject([{ caption: 'Red', width: 60, height: 40 }]);

    await review(id, { decision: 'unpublished', showContact: 'on' });
    await runDueJobs();
    expect(await shown()).toEqual([0, 0, { private: 1 }]);
  });

  test('keeps contact details private unless they chose to show them, whatever an admin sends', async () => {
    await review(await submit(), { decision: 'published', showContact: 'on' });
    expect(await visible('artist_contacts')).toEqual([]);
  });

  test('gets an address that no namesake or form has, and keeps it through a change of name', async () => {
    const approved = [];
    for (const name of ['Zoë', 'Zoe', 'Submit', '陶'])
      approved.push(await review(await submit({ name }), { decision: 'published' }));
    expect(approved.map(({ slug }) => slug)).toEqual(['zoe', 'zoe-2', 'submit-2', 'tao']);
    expect(await review(approved[0].id, { name: 'Renamed' })).toMatchObject({ name: 'Renamed', slug: 'zoe' });
  });

  test('is found by discipline and neighborhood, and by an admin’s search', async () => {
    await review(await submit(), { decision: 'published' });
    await review(await submit({ name: '100% Clay' }), { decision: 'published', discipline: 'ceramics' });
    const names = async (filters) => (await findArtists(filters, 1)).artists.map(({ name }) => name);
    expect(await names({ neighborhood: 'gowanus' })).toEqual(['100% Clay', 'Test Studio']);
    expect(await names({ neighborhood: 'gowanus', discipline: 'ceramics' })).toEqual(['100% Clay']);
    expect(await names({ neighborhood: 'soho' })).toEqual([]);
    expect(await findArtists({}, 9)).toEqual({ total: 2, artists: [] });
    expect((await listArtists(admin.database, 'published', '%', 1)).artists).toMatchObject([{ name: '100% Clay' }]);
    expect((await listArtists(admin.database, 'pending', 'ARTIST@', 1)).counts).toEqual({ published: 2 });
  });

  test('is told of each decision, and the operator of each submission', async () => {
    const id = await submit();
    const [notice, receipt] = await mails();
    expect(notice.text).toContain(`/admin/artists/${id}`);
    expect(receipt.to.address).toBe(PROFILE.email);
    expect(JSON.stringify(receipt)).not.toContain(PROFILE.name);

    await review(id, { decision: 'declined', note: 'Please send sharper pictures.' });
    expect(await mails()).toMatchObject([{ text: expect.stringContaining('Please send sharper pictures.') }]);
    await review(id, { decision: 'published' });
    await review(id, { bio: `${PROFILE.bio} Edited.` });
    expect(await mails()).toMatchObject([{ text: expect.stringContaining('/artists/test-studio') }]);
  });

  test('leaves no file behind when deleted, and takes none of a namesake’s', async () => {
    const [old, renewed] = [
      await review(await submit(), { decision: 'published' }),
      await review(await submit(), { decision: 'published' }),
    ];
    await deleteArtist(admin, old);
    await runDueJobs();
    expect(await files()).toEqual({ private: 1, photos: 3 });
    expect(await getPhoto(`${renewed.portfolio[0].file}-480.webp`)).not.toBeNull();
  });

  test('can have a picture swapped by an admin', async () => {
    const { id } = await review(await submit(), { decision: 'published' });
    const { portfolio } = await review(id, { works: JSON.stringify([await work(await picture(), 'New')]) });
    await runDueJobs();
    expect([portfolio[0].caption, await files()]).toEqual(['New', { private: 1, photos: 3 }]);
  });

  test('is not changed over another admin’s edit, nor by a user who is no admin', async () => {
    const id = await submit();
    await review(id, { name: 'First' });
    await expect(review(id, { version: 1, decision: 'published' })).rejects.toMatchObject({ status: 409 });
    const user = await newStranger();
    await expect(deleteArtist(user, { id, version: 2 })).rejects.toMatchObject({ status: 403 });
    expect(await readArtist(admin.database, id)).toMatchObject({ name: 'First', status: 'pending' });
  });

  test('stores nothing when a file is no picture, and says which', async () => {
    const works = [await work(await picture()), await work(Buffer.from('<svg/>'))];
    await expect(submit({ works })).rejects.toThrow('Picture 2: That is not a photo');
    expect([await backend.sql('select from artists'), await files()]).toEqual([[], {}]);
  });

  test('is stored once when sent twice, and never for a robot or past the hourly limit', async () => {
    const id = await submit();
    await submit({ id });
    await submit({ website: 'spam' });
    await backend.sql('update rate_limits set hits = 20');
    await expect(submit()).rejects.toMatchObject({ status: 429 });
    expect([await backend.sql('select id from artists'), await files()]).toEqual([[{ id }], { private: 1 }]);
  });
});
