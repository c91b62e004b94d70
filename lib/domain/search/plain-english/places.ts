import type { Filters } from '#lib/domain/listings/filters';
import { boroughByName, BOROUGHS, type Borough } from '#lib/domain/places/boroughs';
import { findArea, readBorough, type Area } from '#lib/domain/places/geography';
import { neighborhoodBySlug, NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { nameAround } from './addresses';
import { isFiller } from './filler';
import { dropNegated } from './negation';
import type { Found, Sentence, Span } from './sentence';
import { isTypoOf } from './typos';

/** An area, or a whole borough, or with neither the whole city. */
type Place = { area: Area | null; borough: Borough | null };
type Mention = Span & Place;

const LONGEST_NAME_WORDS = 6;
const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;
const CITY = /^(?:new york(?: city)?|n\.?y\.?c?|the city)$/i;
// Sheets use more short forms than these, but in a sentence 'Kings', 'Richmond' and 'si' are other things.
const BOROUGH = /^(?:the )?(?:bronx|bx)$|^(?:manhattan|brooklyn|bk|bkly?n|queens|qns|staten island)$/i;

const NEAR =
  /\b(?:near(?:by)?|around|by|off|(?:close|closer|next|near|adjacent|convenient) to|(?:distance|walk|steps|blocks?|minutes?) (?:to|from|of)) (?:the )?$/i;
/** People name these to say where they travel to, and few listings give one as their area. */
export const LANDMARKS = new Set([
  'Bryant Park',
  'Columbus Circle',
  'Court Square',
  'Grand Central',
  'Herald Square',
  'Madison Square',
  'Penn Station',
  'Queens Plaza',
  'Rockefeller Center',
  'Times Square',
  'World Trade Center',
]);

const isPage = (area: Area) => neighborhoodBySlug(area.slug)?.name === area.name;
const FORGIVEN_NAMES = [...NEIGHBORHOODS, ...BOROUGHS, { name: 'Midtown' }, { name: 'Navy Yard' }].map(
  ({ name }) => name,
);

function placeNamed(name: string): Place | null {
  if (CITY.test(name)) return { area: null, borough: null };
  if (BOROUGH.test(name)) return { area: null, borough: readBorough(name) };
  const named = findArea(name, /^downtown$/i.test(name) ? 'Manhattan' : null);
  // The Financial District's page also goes by this name.
  const area = named?.name === 'Lower Manhattan' ? findArea('Financial District') : named;
  return area ? { area, borough: area.borough } : null;
}

function placeMistyped(words: string[]): Place | null {
  const name = FORGIVEN_NAMES.find((candidate) => {
    const parts = candidate.toLowerCase().split(' ');
    return parts.length === words.length && parts.every((part, at) => isTypoOf(words[at]?.toLowerCase() ?? '', part));
  });
  return name ? placeNamed(name) : null;
}

/** The longest name that starts at the first of the words. */
function mentionAt(sentence: Sentence, words: Found[]): Mention | null {
  for (let run = words; run.length; run = run.slice(0, -1)) {
    const texts = run.map(({ text }) => text);
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const name = sentence.open.slice(span.start, span.end);
    if (!/^[\p{L}\p{N}'’. -]+$/u.test(name) || / and |^and /i.test(name) || isFiller(texts.at(-1) ?? '')) continue;
    const place = placeNamed(name) ?? placeMistyped(texts);
    if (place) return { ...span, ...place };
  }
  return null;
}

function findMentions(sentence: Sentence): Mention[] {
  const words = sentence.find(WORD);
  const mentions: Mention[] = [];
  let readTo = 0;
  for (const [at, word] of words.entries()) {
    const mention = word.start < readTo ? null : mentionAt(sentence, words.slice(at, at + LONGEST_NAME_WORDS));
    if (!mention) continue;
    const longerName = nameAround(sentence, mention);
    if (longerName) sentence.hold(longerName);
    else mentions.push(mention);
    readTo = (longerName ?? mention).end;
  }
  return mentions;
}

const nameOf = ({ area, borough }: Place) => area?.name ?? borough;

const contains = (outer: Place, inner: Place) =>
  outer.area
    ? outer.area === inner.area || (isPage(outer.area) && outer.area.slug === inner.area?.slug)
    : outer.borough === inner.borough;

/** A search has one place. Alternatives give the smallest place that holds them all, or else the first. */
function choosePlace(sentence: Sentence, first: Mention, mentions: Mention[]): Place {
  const between = sentence.text.slice(first.end, mentions.at(-1)?.start);
  const narrowest = mentions.find((inner) => mentions.every((outer) => contains(outer, inner)));
  if (narrowest && (mentions.length === 1 || !/\bor\b|\//i.test(between))) return narrowest;

  const page = neighborhoodBySlug(first.area?.slug ?? null);
  const sharedPage = page && mentions.every(({ area }) => area?.slug === page.slug) ? placeNamed(page.name) : null;
  const sharesBorough = mentions.every(({ borough }) => borough === first.borough);
  const place = sharedPage ?? (sharesBorough ? { area: null, borough: first.borough } : first);
  const extent = place === first ? `${nameOf(place)} only` : `all of ${nameOf(place)}`;
  sentence.notes.push(`A search covers one place at a time, so this one covers ${extent}.`);
  return place;
}

/** 'Downtown' alone is Manhattan's. Beside Brooklyn it is Brooklyn's, and beside any other place it adds nothing. */
function settleDowntown(sentence: Sentence, mention: Mention, all: Mention[]): Mention {
  if (!/^downtown$/i.test(sentence.text.slice(mention.start, mention.end))) return mention;
  const other = all.find(
    (place) => place !== mention && place.borough && (place.area || place.borough !== 'Manhattan'),
  );
  if (!other) return mention;
  const area = other.borough === 'Brooklyn' ? findArea('Downtown Brooklyn') : null;
  return other.area ? { ...mention, area: null, borough: null } : { ...mention, area, borough: other.borough };
}

/** Near a smaller area, or at a landmark, means anywhere on the page that it rolls up to. */
function widenToPage(sentence: Sentence, mention: Mention): Mention {
  const { area, start } = mention;
  const page = area && !isPage(area) && neighborhoodBySlug(area.slug);
  if (!page || !(LANDMARKS.has(area.name) || NEAR.test(sentence.text.slice(0, start)))) return mention;
  sentence.notes.push(`The search around ${area.name} was widened to ${page.name}.`);
  return { ...mention, ...placeNamed(page.name) };
}

export function readPlace(sentence: Sentence): Filters {
  const wanted = dropNegated(sentence, findMentions(sentence), { throughLists: true })
    .map((mention, _, all) => settleDowntown(sentence, mention, all))
    .map((mention) => widenToPage(sentence, mention));
  const mentions = wanted.filter(({ borough }) => borough);
  const place = mentions[0] && choosePlace(sentence, mentions[0], mentions);
  const area = place?.area;
  // A smaller area stays text, since its page would widen the results.
  const asText =
    area && !isPage(area) && area.name !== 'Harlem' ? mentions.find((mention) => mention.area === area) : null;
  for (const mention of wanted) {
    if (mention === asText) sentence.hold(mention, area?.name);
    else sentence.take(mention);
  }

  if (!place) return {};
  if (area?.slug && isPage(area)) return { neighborhood: area.slug };
  if (area?.name === 'Harlem') return { borough: 'harlem' };
  const boroughWasNamed = !area || mentions.some((mention) => !mention.area && mention.borough === area.borough);
  return boroughWasNamed ? { borough: boroughByName(place.borough)?.slug } : {};
}
