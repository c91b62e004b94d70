import fs from 'node:fs';
import sharp from 'sharp';
import { readTagEdit } from '#lib/domain/articles/tag-edit';
import { storedName } from '#lib/domain/photos/sizes';
import { serviceClient } from '#lib/gateways/supabase/clients';
import { photoBucket } from '#lib/gateways/supabase/photo-bucket';
import { findPage } from '#lib/server/routes/find-page';
import { knownPages } from '#lib/server/site/known-pages';
import { storePhoto } from '#lib/server/photos/store-photo';
import { testBackend, importCsv, newAdmin, newStranger } from '../../../supabase/tests/backend';
import { listArticles, readArticle, readArticleBySlug, readTagCounts } from './admin-queries';
import { cleanUpArticles, previewCleanUp } from './clean-up-articles';
import {
  findArticles,
  readArticlePage,
  readArticleSitemapEntries,
  readFeedArticles,
  readRelatedSpaces,
} from './read-articles';
import { previewRetag, retagArticles } from './retag-articles';
import { deleteDraft, saveArticle, setPublication } from './save-article';
import { inspectThumbnail, reprocessThumbnails } from './thumbnails';

const backend = testBackend();
let admin;
let starters;

const FORM = { kind: 'article', body: 'Text', status: 'published', drawingSeed: '1' };
const write = (title, fields = {}) => saveArticle(admin, { ...FORM, title, ...fields });
const edit = ({ id, version, title }, fields) => write(title, { id, version, ...fields });
const pathOf = (slug) => (knownPages().clear(), findPage(`/blog/${slug}`));
const titles = (articles) => articles.map(({ title }) => title);
const ticked = (...articles) => articles.map(({ id, version }) => `${id}:${version}`);

beforeAll(async () => {
  admin = await newAdmin();
  starters = await backend.sql('select slug, summary from articles');
});
beforeEach(() => backend.sql('delete from articles'));

test('visitors find nothing of a draft or a scheduled article', async () => {
  await write('Out', { tags: 'Open' });
  await write('Secret draft', { status: 'draft', tags: 'Open, Secret' });
  await write('Secret plan', { publishAt: '2999-01-01T09:00', tags: 'Open, Secret' });
  const seen = await Promise.all([
    findArticles('article'),
    readFeedArticles(),
    readArticleSitemapEntries(),
    ...['out', 'secret-draft', 'secret-plan'].flatMap((slug) => [readArticlePage(slug), pathOf(slug)]),
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/secret/i);
  expect(seen[0]).toMatchObject({ total: 1, tags: [{ name: 'Open', count: 1 }] });
  expect((await listArticles(admin, {})).counts).toEqual({ published: 1, draft: 1, scheduled: 1 });
  expect(titles((await listArticles(admin, { words: 'SECRET', state: 'scheduled' })).articles)).toEqual([
    'Secret plan',
  ]);
  expect((await listArticles(admin, { words: '%' })).total).toBe(0);
});

test("a time is New York's, in winter and summer", async () => {
  const moment = async (publishAt) => new Date((await write('Later', { publishAt })).publishedAt).toISOString();
  expect(await moment('2031-01-15T09:00')).toBe('2031-01-15T14:00:00.000Z');
  expect(await moment('2031-07-15T09:00')).toBe('2031-07-15T13:00:00.000Z');
});

test('pages expire once for each scheduled article that comes due', async () => {
  const topic = async () =>
    (await serviceClient().rpc('current_content_versions')).data.find((row) => row.topic === 'articles');
  const first = await write('First', { publishAt: '2998-01-01T09:00' });
  const second = await write('Second', { publishAt: '2999-01-01T09:00' });
  const before = await topic();
  expect(Date.parse(before.due_at)).toBe(Date.parse(first.publishedAt));
  expect(await topic()).toEqual(before);

  // As if its time had come, which writes nothing and so fires no trigger.
  await backend.sql(`do $$ begin
    alter table articles disable trigger user;
    update articles set published_at = now() where slug = 'first';
    alter table articles enable trigger user;
    update content_versions set due_at = now() where topic = 'articles';
  end $$`);
  const after = await topic();
  expect([after.version, Date.parse(after.due_at)]).toEqual([before.version + 1, Date.parse(second.publishedAt)]);
  expect(await topic()).toEqual(after);
});

test('every former address leads to the current one, until the article is unpublished', async () => {
  const moved = await edit(await edit(await write('One'), { slug: 'two' }), { slug: 'three', kind: 'tip' });
  expect([await pathOf('one'), await pathOf('two'), await pathOf('three')]).toEqual(Array(3).fill('/smart-tips/three'));
  expect((await readArticleBySlug(admin, 'one')).slug).toBe('three');

  await edit(await write('Borrower', { slug: 'one', status: 'draft', takesAddress: 'on' }), {
    slug: 'other',
    status: 'draft',
  });
  expect(await pathOf('one')).toBe('/smart-tips/three');

  const back = await edit(moved, { slug: 'one' });
  expect([await pathOf('one'), await pathOf('three')]).toEqual(['/blog/one', '/blog/one']);
  await setPublication(admin, { ...back, status: 'draft' });
  expect(await pathOf('three')).toBeNull();
});

test('another article’s former address is given only to one that asks to take it over', async () => {
  await edit(await write('One'), { slug: 'two' });
  const other = await write('Other');
  const refusal = { field: 'slug', message: 'Old links to that address lead to “One”.' };
  await expect(write('New', { slug: 'one' })).rejects.toMatchObject(refusal);
  await expect(edit(other, { slug: 'one' })).rejects.toMatchObject(refusal);
  expect([(await write('One')).slug, await pathOf('one')]).toEqual(['one-2', '/blog/two']);
  await edit(await edit(other, { slug: 'one', takesAddress: 'on' }), { slug: 'one' });
  expect(await pathOf('one')).toBe('/blog/one');
});

test('a new article that is sent again with a mended word is one article, and another text is another', async () => {
  const send = (title, body) => saveArticle(admin, { ...FORM, title, body }, 'one key');
  await send('Loft', 'Txet');
  await send('Loft', 'Text');
  await send('Kiln', 'Other');
  await expect(send('Loft', 'Third')).rejects.toThrow('An earlier try saved this');
  expect(await backend.sql('select body from articles order by title')).toEqual([{ body: 'Other' }, { body: 'Text' }]);
});

test('an automatic summary follows the text on the page, cards and feed, and a typed one stays', async () => {
  const shown = async () =>
    [
      (await readArticlePage('loft')).article,
      ...(await findArticles('article')).articles,
      ...(await readFeedArticles()),
    ].map(({ summary }) => summary);
  const corrected = await edit(await write('Loft', { body: 'It is $40.' }), { body: 'It is **$55**.' });
  expect(await shown()).toEqual(Array(3).fill('It is $55.'));
  await edit(corrected, { summary: 'Mine' });
  expect(await shown()).toEqual(Array(3).fill('Mine'));
});

test('stored summaries that were made from an opening become automatic, and written ones stay', async () => {
  const rows = [
    ['A big loft rents for $40.', '## Head\n\nA **big** [loft](/map/of/all/the/lofts) rents for $40.\n\nMore.', ''],
    ['Lofts ask $40.', 'Lofts ask $55.', ''],
    ['<p>Ask about <b>power</b> first.</p>', 'Ask about **power** first.', ''],
    [`${'studio '.repeat(27)}studio…`, 'All rewritten.', ''],
    ['What a loft costs.', 'A big loft rents for $40.', 'What a loft costs.'],
    ['Ask first.', 'Ask first. Then measure the door, the lift and the stairs.', 'Ask first.'],
  ];
  for (const [index, [summary, body]] of rows.entries()) await write(`A${index}`, { summary, body });
  expect(starters.filter(({ summary }) => !summary)).toEqual([]);
  const migration = fs.readdirSync('supabase/migrations').find((name) => name.endsWith('_keep_articles_true.sql'));
  await backend.sql(/^do \$\$.*/ms.exec(fs.readFileSync(`supabase/migrations/${migration}`, 'utf8'))[0]);
  expect(await backend.sql('select summary, revised_at from articles order by title')).toEqual(
    rows.map(([, , summary]) => ({ summary, revised_at: null })),
  );
});

test('a title in use is numbered, and a typed address in use is refused', async () => {
  const slugs = [await write('Loft'), await write('Loft'), await write('阁楼')].map(({ slug }) => slug);
  expect(slugs).toEqual(['loft', 'loft-2', 'ge-lou']);
  await expect(write('Other', { slug: 'loft' })).rejects.toMatchObject({ status: 409, field: 'slug' });
});

test('a stale edit, an empty publication and the deletion of what is public change nothing', async () => {
  const first = await write('Loft');
  const second = await edit(first, { body: 'Theirs' });
  await expect(edit(first, { body: 'Mine' })).rejects.toMatchObject({ status: 409, field: 'version' });
  await expect(write('Empty', { body: ' \n' })).rejects.toMatchObject({ field: 'body' });
  await expect(deleteDraft(admin, second)).rejects.toThrow('Unpublish it');
  expect(await backend.sql('select body from articles')).toEqual([{ body: 'Theirs' }]);

  const draft = await setPublication(admin, { ...second, status: 'draft' });
  expect(await deleteDraft(admin, draft)).toBe('Loft');
  await expect(edit(draft, {})).rejects.toThrow('has been deleted');
});

test('only a change of words to a public article counts as a revision', async () => {
  const published = await edit(await write('Loft', { status: 'draft' }), { body: 'New' });
  const retagged = await edit(published, { body: 'New', tags: 'Tax' });
  expect([published.revisedAt, retagged.revisedAt]).toEqual([null, null]);
  expect((await edit(retagged, { body: 'Newer' })).revisedAt).not.toBeNull();
});

test('a signed-in user who is no admin can neither read drafts nor write', async () => {
  const draft = await write('Draft', { status: 'draft', tags: 'Secret' });
  const user = await newStranger();
  const removal = readTagEdit({ change: 'remove', tag: 'Secret' });
  for (const attempt of [
    () => saveArticle(user, { ...FORM, title: 'Mine' }),
    () => setPublication(user, { ...draft, status: 'published' }),
    () => deleteDraft(user, draft),
    () => listArticles(user, {}),
    () => previewRetag(user, removal),
    () => retagArticles(user, removal, ''),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 403 });
  }
  expect([await readTagCounts(user), await readArticle(user, draft.id)]).toEqual([[], undefined]);
});

test('lists page newest first, and related articles share the most tags', async () => {
  await backend.sql(`insert into articles (kind, slug, title, status, published_at, tags)
    select 'article', 'a' || n, 'A' || n, 'published', now() - n * interval '1 day',
      case n when 1 then '{x,y}' when 13 then '{y,x}' when 9 then '{x}' else '{}' end::text[]
    from generate_series(1, 14) as n`);
  expect(titles((await findArticles('article', 2)).articles)).toEqual(['A13', 'A14']);
  expect(titles((await findArticles('article', 1, 'x')).articles)).toEqual(['A1', 'A9', 'A13']);
  expect((await findArticles('tip')).total).toBe(0);
  expect(titles((await readArticlePage('a1')).related)).toEqual(['A13', 'A9', 'A2']);
});

describe('tags', () => {
  const tagsByTitle = async () =>
    Object.fromEntries(
      (await backend.sql('select title, tags from articles')).map(({ title, tags }) => [title, tags.join()]),
    );
  async function apply(fields) {
    const change = readTagEdit(fields);
    return retagArticles(admin, change, (await previewRetag(admin, change)).fingerprint);
  }

  test('keep the spelling in use, and are merged, respelled, added and removed in bulk', async () => {
    await write('A', { tags: 'Brooklyn, BK' });
    await write('B', { tags: 'BK', body: 'About a kiln' });
    await write('C', { tags: 'brooklyn', kind: 'tip' });
    const preview = await previewRetag(admin, readTagEdit({ change: 'rename', tag: 'BK', newTag: 'brooklyn' }));
    expect(preview.changes.map(({ after }) => after)).toEqual([['Brooklyn'], ['Brooklyn']]);
    expect(await tagsByTitle()).toEqual({ A: 'Brooklyn,BK', B: 'BK', C: 'Brooklyn' });

    expect(await apply({ change: 'rename', tag: 'BK', newTag: 'brooklyn' })).toBe(2);
    expect(await apply({ change: 'rename', tag: 'Brooklyn', newTag: 'BROOKLYN' })).toBe(3);
    expect(await apply({ change: 'add', newTag: 'Studios', words: 'KILN' })).toBe(1);
    expect(await apply({ change: 'remove', tag: 'BROOKLYN', kind: 'tip' })).toBe(1);
    expect(await tagsByTitle()).toEqual({ A: 'BROOKLYN', B: 'BROOKLYN,Studios', C: '' });
  });

  test('match in any letter case, in lists, counts, related articles and bulk edits', async () => {
    await backend.sql(`insert into articles (kind, slug, title, status, published_at, tags) values
      ('article', 'a', 'A', 'published', now(), '{"Real Tax"}'), ('article', 'b', 'B', 'published', now(), '{}'),
      ('article', 'c', 'C', 'published', now(), '{"real tax"}')`);
    const { total, tags } = await findArticles('article', 1, 'REAL TAX');
    expect([total, tags[0].count, (await readTagCounts(admin))[0].count]).toEqual([2, 2, 2]);
    expect(titles((await readArticlePage('a')).related)).toEqual(['C', 'B']);
    expect(await apply({ change: 'add', tag: 'real TAX', newTag: 'REAL tax' })).toBe(0);
    expect(await apply({ change: 'rename', tag: 'real TAX', newTag: 'Tax' })).toBe(2);
    expect(await apply({ change: 'remove', tag: 'tax' })).toBe(2);
  });

  test('are not applied past the limit, or to articles that the preview did not show', async () => {
    await write('Full', { tags: [...'abcdefghijkl'].join() });
    const addition = readTagEdit({ change: 'add', newTag: 'New' });
    const preview = await previewRetag(admin, addition);
    expect(preview).toMatchObject({ total: 0, fullCount: 1 });
    await write('Late');
    await expect(retagArticles(admin, addition, preview.fingerprint)).rejects.toThrow('since this preview');
    expect(await apply({ change: 'add', newTag: 'New' })).toBe(1);
  });
});

test('a clean-up changes the ticked articles, or none if one was edited since the preview', async () => {
  const [a, b] = [await write('A', { body: '<b>A</b> loft' }), await write('B', { body: '• B' }), await write('C')];
  expect(titles((await previewCleanUp(admin, 1)).untidy).sort()).toEqual(['A', 'B']);
  await edit(b, { body: '• Edited' });
  await expect(cleanUpArticles(admin, ticked(a, b))).rejects.toThrow('Nothing was applied');
  await expect(cleanUpArticles(admin, [])).rejects.toThrow('Tick at least one');
  expect(await cleanUpArticles(admin, ticked(a))).toBe(1);
  const bodies = await backend.sql('select body from articles order by title');
  expect(bodies.map(({ body }) => body)).toEqual(['**A** loft', '• Edited', 'Text']);
});

test('reprocessing restores a missing size, and replaces a lost photo with a drawing', async () => {
  async function withPhoto(background, lostWidths) {
    const bytes = await sharp({ create: { width: 2000, height: 1000, channels: 3, background } })
      .png()
      .toBuffer();
    const { file, width, height } = await storePhoto(bytes);
    await photoBucket.remove(lostWidths.map((lost) => storedName(file, lost)));
    return write(background, { thumbnail: file, width, height });
  }
  const articles = [await withPhoto('red', [480]), await withPhoto('blue', [480, 960, 1600])];
  const health = () =>
    Promise.all(articles.map(async ({ id }) => (await inspectThumbnail(await readArticle(admin, id))).health));
  expect(await health()).toEqual(['partial', 'lost']);
  expect(await reprocessThumbnails(admin, ticked(...articles))).toEqual({ photos: 1, drawings: 1 });
  expect(await health()).toEqual(['whole', 'drawn']);
});

test('a real import takes articles that quote sample figures off the site, and related spaces come from it', async () => {
  await backend.sql(`insert into sources (name, is_sample) values ('sample', true)`);
  await write('Report', { isSample: 'on' });
  await write('Guide');
  await importCsv(`Address,Area,Rent,Size,Status,Type
1 Jay St,DUMBO,3000,700,Available,Loft
2 Jay St,DUMBO,3000,700,Leased,Loft
3 Greene St,SoHo,9000,900,Available,Office`);
  expect(titles((await findArticles('article')).articles)).toEqual(['Guide']);
  expect(await readArticleBySlug(admin, 'report')).toMatchObject({ status: 'draft', isSample: true });

  expect(await readRelatedSpaces('type=loft&borough=brooklyn')).toMatchObject({
    total: 1,
    listings: [{ address: '1 Jay St' }],
  });
  const fallback = await readRelatedSpaces('borough=queens');
  expect([fallback.total, fallback.filters]).toEqual([2, { availability: 'available' }]);
});
