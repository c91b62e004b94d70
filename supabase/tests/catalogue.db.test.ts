// CATALOGUE_SEEDS=100 runs more sequences than the suite has time for.
import { seededRandom } from '#lib/domain/random';
import { anonClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { undoLastImport } from '#lib/server/imports/undo-import';
import { emptyCatalogue, importCsv, newAdmin, testBackend } from './backend';
import { CatalogueModel } from './catalogue-model';
import { inquireAbout } from './traffic';

const SEEDS = process.env.CATALOGUE_SEEDS
  ? Array.from({ length: Number(process.env.CATALOGUE_SEEDS) }, (_, n) => n + 1)
  : [1, 2, 3, 5, 26];
const STEPS = 30;

const backend = testBackend();
const { sql } = backend;
let admin;
beforeAll(async () => (admin = (await newAdmin()).database));
beforeEach(() => emptyCatalogue(backend).then(() => sql('truncate inquiries cascade')));
const asAdmin = (name, args) => resultOf(admin.rpc(name, args));

/** Neighbors that are easily taken for one another. One with no suite is measured now one way, now another. */
const PLACES = [
  { address: '20 Jay St', suite: '705', floor: 7, sizes: [1000] },
  { address: '20 Jay St', suite: '712', floor: 7, sizes: [1000] },
  { address: '120 Jay St', suite: '705', floor: 7, sizes: [1000] },
  { address: '20 Jay St', suite: '', floor: 2, sizes: [1000, 1060] },
  { address: '20 Jay St', suite: '', floor: 2, sizes: [1400, 1450] },
  { address: '20 Jay St', suite: '', floor: 3, sizes: [1000] },
];
/** The landlords that each source lists spaces for. */
const SOURCES = { ann: ['ann'], bob: ['bob'], 'with ids': ['ann', 'cy'] };
const STATUSES = ['available', 'available', 'available', 'leased', 'pending'];

const csv = (spaces) =>
  [
    'ID,Address,Suite,Floor,Size,Area,Rent,Status,Photo,Description,Contact Email,Contact Role',
    ...spaces.map(({ id, address, suite, floor, size, rent, status, photo, description, landlord }) =>
      [
        id,
        address,
        suite,
        floor,
        size,
        'DUMBO',
        rent,
        status,
        photo,
        description,
        `${landlord}@example.com`,
        'Owner',
      ].join(),
    ),
  ].join('\n');

/** Each step is done to the model and to the database, and tells what it did. It does nothing when it cannot apply. */
function stepsOf(model, random, { leads, undoneRents }) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  // No two rows or edits have the same rent, photo or description, so each tells where it came from.
  let serial = 4000;
  const photo = () => `https://example.com/${serial++}.jpg`;
  const newSpace = (source, place) => ({
    ...place,
    place,
    id: source === 'with ids' ? `p${PLACES.indexOf(place)}` : '',
    size: pick(place.sizes),
    rent: serial++,
    status: pick(STATUSES),
    photo: random() < 0.5 ? photo() : undefined,
    description: `Row ${serial++}`,
    landlord: pick(SOURCES[source]),
  });
  const on = (candidates, work) => async () => {
    const listing = pick(candidates());
    return listing && `${await work(listing, { listing_ids: [listing.id] })} ${listing.slug}`;
  };

  async function importSheet() {
    const source = pick(Object.keys(SOURCES));
    const spaces = PLACES.flatMap((place) => {
      const [known, roll] = [model.listedBy(source).find(({ space }) => space.place === place), random()];
      if (known && roll < 0.45) return known.space;
      return roll < (known ? 0.75 : 0.35) ? newSpace(source, place) : [];
    });
    if (spaces.length === 0) return;
    if (random() < 0.2) spaces.reverse();
    const counts = await importCsv(csv(spaces), { source, confirm: true });
    return { told: `import ${source}\n${csv(spaces)}`, counts, expected: model.import(source, spaces) };
  }

  async function undo() {
    const source = pick(Object.keys(SOURCES).filter((name) => model.past[name]?.length));
    if (!source) return;
    await undoLastImport(source);
    for (const { listing, space } of model.undo(source))
      undoneRents.push([listing.id, space.rent].join(), [model.headOf(listing).id, space.rent].join());
    return `undo ${source}`;
  }

  const edit = on(model.published, async (listing, ids) => {
    const edits = pick([{ rent: serial++ }, { status: pick(STATUSES) }, { photo: photo() }]);
    Object.assign(model.editsOf(listing), edits);
    const changes = { monthly_rent: edits.rent, status: edits.status, image_urls: edits.photo && [edits.photo] };
    await asAdmin('edit_listings', { ...ids, changes, released: [] });
    return `edit ${JSON.stringify(edits)}`;
  });
  const merge = on(model.published, async (duplicate) => {
    const kept = pick(model.published().filter((other) => other !== duplicate));
    if (!kept) return 'nothing to merge with';
    model.merge(kept, duplicate);
    await asAdmin('merge_listings', { kept_id: kept.id, duplicate_id: duplicate.id });
    return `merge into ${kept.slug}:`;
  });
  const remove = on(model.published, async (listing, ids) => {
    listing.isDeleted = true;
    await asAdmin('delete_listings', ids);
    return 'delete';
  });
  const restore = on(
    () => model.listings.filter(({ isDeleted, keptIn }) => isDeleted || keptIn),
    async (listing, ids) => {
      Object.assign(listing, { isDeleted: false, keptIn: null });
      await asAdmin('restore_listings', ids);
      return 'restore';
    },
  );
  const inquire = on(model.published, async (listing) => {
    leads.push(listing);
    await inquireAbout(listing.id);
    return 'inquire';
  });
  const steps = [...Array(5).fill(importSheet), undo, undo, edit, edit, merge, remove, restore, inquire];
  return () => pick(steps)();
}

async function expectModel(model, { leads, undoneRents }) {
  const { listings } = await resultOf(
    anonClient().rpc('search_listings', { filters: {}, sort: 'default', skip: 0, take: 100 }),
  );
  const expected = model.published().map((listing) => {
    const { address, suite, size, rent, status, photo, description, landlord } = model.terms(listing);
    // A new listing's id and URL are learnt when it first shows, and must then be its own for good.
    const first = listing.id ? null : listings.find((shown) => shown.description === description);
    if (first) {
      expect(model.listings.filter(({ id, slug }) => id === first.id || slug === first.slug)).toEqual([]);
      Object.assign(listing, { id: first.id, slug: first.slug });
    }
    const { id, slug } = listing;
    return [description, id, slug, address, suite || null, size, rent, status, photo, `${landlord}@example.com`];
  });
  expect(
    listings
      .map((row) => [
        ...[row.description, row.id, row.slug, row.address, row.unit, row.square_feet, row.rent, row.status],
        ...[row.image_urls[0], row.contact.email],
      ])
      .sort(),
  ).toEqual(expected.sort());

  const [found] = await sql(
    `select array(select listing_slug(slug) from jsonb_array_elements_text($1::jsonb -> 'slugs') as slug) as pages,
      array(select listings -> 0 ->> 'id' from inquiries order by created_at) as leads,
      array(select rent from listing_events where listing_slug(listing_id::text) is not null and $1::jsonb -> 'rents' ? (listing_id || ',' || rent)) as traces`,
    [{ slugs: model.listings.map(({ slug }) => slug), rents: undoneRents }],
  );
  expect({ ...found, pages: found.pages.map(String) }).toEqual({
    pages: model.listings.map(model.headOf).map(({ isDeleted, slug }) => String(isDeleted ? null : slug)),
    leads: leads.map((listing) => model.headOf(listing).id),
    traces: [],
  });
}

test.each(SEEDS)('after each step of sequence %i, the public catalogue is the model’s', async (seed) => {
  const [model, seen, log] = [new CatalogueModel(), { leads: [], undoneRents: [] }, []];
  const takeStep = stepsOf(model, seededRandom(seed), seen);
  try {
    while (log.length < STEPS) {
      const step = await takeStep();
      if (!step) continue;
      log.push(step.told ?? step);
      if (step.counts) expect(step.counts).toMatchObject(step.expected);
      await expectModel(model, seen);
    }
  } catch (error) {
    throw new Error(`${error.message}\n\nAfter:\n${log.join('\n')}`, { cause: error });
  }
});
