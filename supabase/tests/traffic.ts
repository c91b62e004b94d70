// What a site goes on doing during an import, each on connections of its own. For a test and for the benchmark.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { anonClient, serviceClient } from '#lib/gateways/supabase/clients';
import { resultOf } from '#lib/gateways/supabase/result';
import { largeSheet } from '../../e2e/support/large-sheet';

const TODAY = new Date();

/** Every rent is odd in odd months and even in even ones, so that any page tells which sheets it is from. */
export function sheetOfMonth(rowCount, month) {
  const rentOf = (rent) => rent && rent - (rent % 2) + month;
  const { data } = Papa.parse(largeSheet(rowCount, TODAY), { header: true });
  return Papa.unparse(
    data.map((row) => ({ ...row, Rent: rentOf(row.Rent), 'Improved Price': rentOf(row['Improved Price']) })),
  );
}

const call = (client, name, args) => resultOf(client.rpc(name, args));

export const inquireAbout = (id) =>
  call(serviceClient(), 'submit_inquiry', {
    form: { kind: 'listing', name: 'A', email: 'a@example.com', brand: 'lofts', request_hash: 'h' },
    listing_ids: [id],
    visitor: randomUUID(),
    hourly_limit: 30,
  });

/** Starts the traffic. The function that it returns ends it, and tells what happened. */
export function startTraffic(admin, pauseMs) {
  const [visitor, server] = [anonClient(), serviceClient()];
  const seen = { waits: {}, failures: [], catalogues: new Set(), edits: new Map() };
  let found = [];
  let turn = 0;

  const work = {
    async search() {
      const sort = ['newest', 'default', 'price-asc', 'size-desc'][turn % 4];
      const { total, listings } = await call(visitor, 'search_listings', {
        filters: {},
        sort,
        skip: turn % 50,
        take: 24,
      });
      seen.catalogues.add(`${total}:${[...new Set(listings.map(({ rent }) => rent % 2))]}`);
      found = listings;
    },
    'text search': () =>
      call(visitor, 'search_listings', { filters: { q: 'Jay St skylights' }, sort: 'default', skip: 0, take: 24 }),
    browse: () =>
      call(visitor, 'browse_listings', {
        filters: { types: ['loft'] },
        group_sizes: { featured: 6, available: 12, 'coming-soon': 6, pending: 6, leased: 6 },
      }),
    inquiry: (listing) => listing && inquireAbout(listing.id),
    async edit(listing) {
      if (!listing) return;
      const changes = { lease_term: `${turn} months` };
      await call(admin.database, 'edit_listings', { listing_ids: [listing.id], changes, released: [] });
      seen.edits.set(listing.id, changes.lease_term);
    },
    comparables: (listing) =>
      listing && call(admin.database, 'set_include_in_comps', { included: turn % 2 === 0, only_id: listing.id }),
    geocode: (listing) =>
      listing &&
      call(server, 'record_geocode', { building: listing.building_id, place: { latitude: 40.7, longitude: -73.99 } }),
    photo: () =>
      call(server, 'record_photo', { url: randomUUID(), stored_file: 'a', stored_width: 1, stored_height: 1 }),
    schedule: () => call(server, ['tend_imports', 'delete_expired_rows', 'current_content_versions'][turn % 3]),
  };

  let isOver = false;
  const loops = Object.entries(work).map(async ([kind, once]) => {
    for (seen.waits[kind] = []; !isOver; await sleep(pauseMs)) {
      const began = performance.now();
      await Promise.resolve(once(found[++turn % found.length])).catch((error) =>
        seen.failures.push(`${kind}: ${error}`),
      );
      seen.waits[kind].push(performance.now() - began);
    }
  });
  return async () => {
    isOver = true;
    await Promise.all(loops);
    return seen;
  };
}

/** The edits that a listing does not show. */
export async function lostEdits(sql, edits) {
  const shown = await sql('select id, lease_term from private.shown_listings() where lease_term is not null');
  const terms = new Map(shown.map(({ id, lease_term }) => [id, lease_term]));
  return [...edits].filter(([id, term]) => terms.get(id) !== term);
}
