import { z } from 'zod';
import { PAGES, SETTINGS, type Place } from '#lib/domain/admin/places';
import { BUILDINGS_PATH, editBuildingPath } from '#lib/domain/buildings/managed-building';
import { dollars } from '#lib/domain/format';
import { landlordHref, LANDLORDS_PATH } from '#lib/domain/landlords/pages';
import { editListingPath, LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import { titleOf } from '#lib/domain/listings/wording';
import { isAddress, personHref } from '#lib/domain/people/pages';
import type { Hit, HitGroup } from './found';

const text = z.string().nullable();
const named = { id: z.string(), address: z.string(), neighborhood: text };

export const foundSchema = z.object({
  listings: z.array(
    z.object({ ...named, unit: text, floor: text, rent: z.number().nullable(), publication: z.string() }),
  ),
  buildings: z.array(z.object({ ...named, name: text })),
  landlords: z.array(z.object({ id: z.string(), name: z.string() })),
  people: z.array(z.object({ person: z.string(), name: text, phone: text, roles: z.array(z.string()) })),
});

/** The digits of what looks like a phone, or part of one, without the country's 1. */
export const phoneDigitsIn = (query: string) =>
  /^[\d\s()+.-]+$/.test(query) && /(\d\D*){4}/.test(query) ? query.replace(/\D/g, '').replace(/^1(?=\d{10}$)/, '') : '';

/** The last part of a pasted link. */
export const slugIn = (query: string) => /([^/?#]*)\/?(?:[?#].*)?$/.exec(query)?.[1] ?? '';

const wordsOf = (phrase = '') =>
  phrase
    .toLowerCase()
    .replace(/e-mail/g, 'email')
    .match(/[\p{L}\d]+/gu) ?? [];
const startsAll = (typed: string[], words: string[]) =>
  typed.every((part) => words.some((word) => word.startsWith(part)));

/** Those with every word, and whether it is in the label itself. Those come first. */
function placesFor(query: string, places: Place[]) {
  const typed = wordsOf(query);
  const matches = typed.length > 0 ? places : [];
  const byLabel = matches.filter(({ label }) => startsAll(typed, wordsOf(label)));
  const byWords = matches.filter(({ label, within, words = '' }) =>
    startsAll(typed, wordsOf(`${label} ${within} ${words}`)),
  );
  const hits = [...new Set([...byLabel, ...byWords])].map(({ label, within, href }) => ({
    label,
    detail: within,
    href,
  }));
  return { hits, isNamed: byLabel.length > 0 };
}

const line = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(' · ');

/** `found` may have one more of a kind than `take`, which shows that there are more. */
export function groupsOf(query: string, found: z.infer<typeof foundSchema>, take: number): HitGroup[] {
  function group(label: string, hits: Hit[], list?: string): HitGroup {
    const more = list
      ? { text: `See all in ${label}`, href: `${list}?${new URLSearchParams({ q: query })}` }
      : { text: 'There are more. Add a word to narrow them.' };
    return { label, hits: hits.slice(0, take), more: hits.length > take ? more : undefined };
  }
  const people = found.people.map(({ person, name, phone, roles }) => ({
    label: name ?? person,
    detail: line(name !== null && isAddress(person) && person, phone, roles.join(', ')),
    href: personHref(person),
  }));
  // An address may be only in other people's records, which this search does not read.
  if (people.length === 0 && isAddress(query))
    people.push({ label: query, detail: 'No records. Look for mentions', href: personHref(query) });
  const listings = found.listings.map((listing) => ({
    label: titleOf(listing),
    detail: line(
      listing.neighborhood,
      listing.rent !== null && `${dollars(listing.rent)} a month`,
      listing.publication !== 'published' && listing.publication,
    ),
    href: editListingPath(listing.id),
  }));
  const buildings = found.buildings.map(({ id, address, name, neighborhood }) => ({
    label: address,
    detail: line(name, neighborhood),
    href: editBuildingPath(id),
  }));
  const landlords = found.landlords.map(({ id, name }) => ({ label: name, detail: '', href: landlordHref(id) }));

  // A page or a setting leads only when it is called so: 'jay' in a setting's help must not outrank Jay.
  const places = Object.entries({ Pages: PAGES, Settings: SETTINGS }).map(([label, all]) => {
    const { hits, isNamed } = placesFor(query, all);
    return { isNamed, shown: group(label, hits) };
  });
  const placesThat = (areNamed: boolean) =>
    places.filter(({ isNamed }) => isNamed === areNamed).map(({ shown }) => shown);
  const spaces = [group('Listings', listings, LISTINGS_PATH), group('Buildings', buildings, BUILDINGS_PATH)];
  const parties = [group('People', people), group('Landlords', landlords, LANDLORDS_PATH)];
  const records = /^\d+\S* \D/.test(query) ? [...spaces, ...parties] : [...parties, ...spaces];
  return [...placesThat(true), ...records, ...placesThat(false)].filter(({ hits }) => hits.length > 0);
}
