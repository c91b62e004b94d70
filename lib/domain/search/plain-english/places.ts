import type { Filters } from '#lib/domain/listings/filters';
import { BOROUGHS, type Borough } from '#lib/domain/places/boroughs';
import { findArea, readBorough, type Area } from '#lib/domain/places/geography';
import { neighborhoodBySlug, NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { searchAreaNamed } from '#lib/domain/places/search-areas';
import { nameAround } from './addresses';
import { SPACE, WANTS } from './words';
import { isFiller, isSmallTalk } from './filler';
import { INDIFFERENT, splitNegated } from './negation';
import { pattern, type Found, type Sentence } from './sentence';
import type { Span } from './span';
import { isTypoOf } from './typos';

/** An area, or a whole borough, or with neither the whole city. */
type Place = { area: Area | null; borough: Borough | null };
type Mention = Span & Place & { isNear?: boolean };

const LONGEST_NAME_WORDS = 6;
const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;
/** No name starts or ends with one of these. */
const NO_NAME_EDGE = /^(?:\d+|an?|and|at|for|i|in|is|my|near|needs?|of|on|or|our|to|we|with|looking|space)$/i;
const CITY = /^(?:new york(?: city)?|n\.?y\.?c?|the city)$/i;
// Sheets use more short forms than these, but in a sentence 'Kings', 'Richmond' and 'si' are other things.
const BOROUGH = /^(?:the )?(?:bronx|bx)$|^(?:manhattan|brooklyn|bk|bkly?n|queens|qns|staten island)$/i;

const NEAR =
  /\b(?:near(?:by)?|around|(?<!followed )by|off|(?:close|closer|next|near|adjacent|convenient) to|(?:distance|walk|steps|blocks?|min(?:ute)?s?) (?:to|from|of)) (?:the )?$/i;
const NAMESAKE = /^ (?:college|museum|library|academy|hospital|zoo|botanic(?:al)?|skyline|views?|prices|rents)\b/i;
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
const FORGIVEN = [
  ...[...NEIGHBORHOODS, ...BOROUGHS].map(({ name }) => name),
  ...['Midtown', 'Navy Yard', 'Crown Heights', 'Park Slope', 'Chinatown'],
].map((name) => ({ name, parts: name.toLowerCase().split(' ') }));

/** Names for several neighborhoods at once. */
const REGIONS: [RegExp, string[]][] = [
  [
    pattern('n(?:orth(?:ern)?|\\.)? (?:brooklyn|bk|bklyn)'),
    ['Greenpoint', 'Williamsburg', 'East Williamsburg', 'South Williamsburg', 'Bushwick'],
  ],
  [pattern('west(?:ern)? queens'), ['Long Island City', 'Astoria', 'Sunnyside', 'Woodside']],
];

function placeNamed(name: string): Place | null {
  if (CITY.test(name)) return { area: null, borough: null };
  if (BOROUGH.test(name)) return { area: null, borough: readBorough(name) };
  const named = findArea(name, /^downtown$/i.test(name) ? 'Manhattan' : null);
  // The Financial District's page also goes by this name.
  const area = named?.name === 'Lower Manhattan' ? findArea('Financial District') : named;
  return area ? { area, borough: area.borough } : null;
}

function placeMistyped(words: string[]): Place | null {
  const typed = words.map((word) => word.toLowerCase());
  const meant = FORGIVEN.find(
    ({ parts }) =>
      parts.length === typed.length &&
      parts.every((part, at) => isTypoOf(typed[at] ?? '', part, typed.length > 1 ? 3 : 4)),
  );
  return meant ? placeNamed(meant.name) : null;
}

/** The longest name that starts at the first of the words. */
function mentionAt(sentence: Sentence, words: Found[]): Mention | null {
  for (let run = words; run.length; run = run.slice(0, -1)) {
    const texts = run.map(({ text }) => text);
    const span = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const name = sentence.open.slice(span.start, span.end);
    if (
      !/^[\p{L}\p{N}'’. -]+$/u.test(name) ||
      / and |^and /i.test(name) ||
      / the$/i.test(name) ||
      NO_NAME_EDGE.test(texts.at(-1) ?? '')
    )
      continue;
    const place = placeNamed(name) ?? placeMistyped(texts);
    if (place) return { ...span, ...place };
  }
  return null;
}

const COMMON_WORDS = pattern('digital nomad|drag queens|flushing toilets?|corona ?virus|(?:post|pre)[ -]corona');
const isCommonWord = (sentence: Sentence, mention: Span) =>
  sentence.find(COMMON_WORDS).some(({ start, end }) => start <= mention.start && mention.end <= end);

function findMentions(sentence: Sentence): Mention[] {
  const mentions = REGIONS.flatMap(([expression, names]) =>
    sentence.find(expression).flatMap((region): Mention[] => {
      sentence.take(region);
      return names.flatMap((name) => placeNamed(name) ?? []).map((place) => ({ ...region, ...place }));
    }),
  );
  const words = sentence.find(WORD);
  let readTo = 0;
  for (const [at, word] of words.entries()) {
    const mention =
      word.start < readTo || NO_NAME_EDGE.test(word.text)
        ? null
        : mentionAt(sentence, words.slice(at, at + LONGEST_NAME_WORDS));
    if (!mention) continue;
    const longerName = nameAround(sentence, mention);
    const isNearby = NEAR.test(sentence.before(mention));
    const namesake = NAMESAKE.exec(sentence.after(mention))?.[0];
    // Near Chelsea Market is in Chelsea, but near the Brooklyn Bridge may be in either borough.
    if (isCommonWord(sentence, mention)) sentence.setAside(mention);
    else if (!mention.area && (namesake || (longerName && isNearby)))
      sentence.setAside(longerName ?? { ...mention, end: mention.end + (namesake?.length ?? 0) }, { isWish: true });
    else if (longerName && !isNearby) sentence.hold(longerName);
    else mentions.push(mention);
    readTo = (longerName ?? mention).end;
  }
  return mentions;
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
  const { area } = mention;
  const page = area && !isPage(area) && neighborhoodBySlug(area.slug);
  if (!page || !(LANDMARKS.has(area.name) || mention.isNear)) return mention;
  sentence.notes.push(`The search around ${area.name} was widened to ${page.name}.`);
  return { ...mention, ...placeNamed(page.name) };
}

const isBeside = (sentence: Sentence, a: Span, b: Span, link: RegExp) =>
  link.test(sentence.text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)));

const OR = /\bor\b|\//i;
const IDEALLY =
  /\b(?:ideally|prefer(?:ably|red)?|especially|like|such as|maybe|bonus (?:if|for))(?: in| near| around)? $/i;
const IS_A_TRIP =
  /\b(?:[1-9]\d ?min(?:ute)?s?|hour|stops?|ride|train|access|get(?:ting)?|views?|overlooking)(?: away)? (?:to|from|of|into) (?:the )?$/i;
const ANYWHERE_WILL_DO =
  /\b(?:open to|flexible on|consider|take|or) (?:anywhere(?: else)?|any (?:area|neighbou?rhood|borough|location)|other (?:areas|neighbou?rhoods|boroughs)|location)(?! (?:else )?(?:in|near|on|off|along|but|except|close|around))(?! else)/i;
const IS_COMPARED =
  /\b(?:than|like an?|similar to|compared to|instead of|(?:get to|accessible|reachable|commutable) from) (?:the )?$/i;
const IS_A_LABEL = /^[ -](?:resident|native|local|born|based|style|vibes?|feel|prices)s?\b/i;
const AS_WELL = /\b(?:also|too(?! \p{L})|as well|open to)\b/iu;
const HEADLINE = /^(?: \p{L}+)? (?:studio|office|loft|workshop)s?(?:[,.:!]| wanted| needed)/iu;
const REQUEST = new RegExp(String.raw`\b(?:${WANTS}|thinking)\b`, 'gi');
const OFFERS = new RegExp(String.raw`^(?:${SPACE}|first|choice|fine|perfect|dream|wanted|art|artist)$`, 'i');

/** Chelsea may be who is written to, or who signs. */
const isGreeted = (before: string, after: string) =>
  (/^(?:hi|hey|hello|dear) $/i.test(before) && /^[,!]/.test(after)) ||
  (/(?:[.!?] [-–—]|\b(?:thanks|best|regards|cheers)[,!]?) ?$/i.test(before) && after === '');

/** In 'Brooklyn Candle Co is looking in Queens', the first place belongs to an introduction. */
function isIntroduction(sentence: Sentence, mention: Mention, others: Mention[]): boolean {
  const [request] = sentence.text.matchAll(REQUEST);
  if (!request || mention.start > request.index || !others.some(({ start }) => start > request.index)) return false;
  if (AS_WELL.test(sentence.after(mention)) || HEADLINE.test(sentence.after(mention))) return false;
  const start = mention.start - sentence.clauseBefore(mention).length;
  const words =
    sentence.open
      .slice(start, request.index)
      .split(/[,.;:!?]/)[0]
      ?.match(/\p{L}{2,}/gu) ?? [];
  return words.some((word) => !isFiller(word) && !isSmallTalk(word) && !OFFERS.test(word));
}

/** Whether a place only says where the tenant is, or where they travel, or what they would like best. */
function isPassing(sentence: Sentence, mention: Mention, others: Mention[]): boolean {
  const before = sentence.before(mention);
  if (IS_A_TRIP.test(before) || ANYWHERE_WILL_DO.test(sentence.after(mention))) return true;
  if (isGreeted(before, sentence.after(mention)) && others.length > 0) return true;
  if (IS_COMPARED.test(before) || isIntroduction(sentence, mention, others)) return true;
  if (IS_A_LABEL.test(sentence.after(mention))) return others.length > 0;
  if (IDEALLY.test(before)) return others.some(({ area, borough }) => !area && borough === mention.borough);
  // 'In Chelsea near Penn Station', 'Queens, close to Manhattan'.
  const narrows = (other: Mention) => !other.area && other.borough === mention.borough;
  return (
    Boolean(mention.isNear) &&
    !AS_WELL.test(sentence.after(mention)) &&
    others.some(
      (other) =>
        !other.isNear && !narrows(other) && other.start < mention.start && !isBeside(sentence, other, mention, OR),
    )
  );
}

const unique = <Value>(values: Value[]) => [...new Set(values)];
const slugsOf = (mentions: Mention[]) =>
  unique(mentions.flatMap(({ area }) => (area && searchAreaNamed(area)?.slug) ?? []));
const boroughsOf = (mentions: Mention[]) =>
  BOROUGHS.filter(({ name }) => mentions.some(({ borough }) => borough === name)).map(({ slug }) => slug);

function wantedPlaces(sentence: Sentence, mentions: Mention[]): Filters {
  const areas = mentions.filter(({ area }) => area);
  // A borough beside one of its areas only says where that is, unless it is offered as well.
  const whole = mentions.filter(
    (mention) =>
      !mention.area &&
      (!areas.some(({ borough }) => borough === mention.borough) ||
        /\b(?:or|else(?:where)?|any ?where|rest of)(?: \S+){0,3} $/i.test(
          sentence.before(mention).slice(Math.max(...areas.map(({ end }) => (end < mention.start ? end : 0)))),
        )),
  );
  if (whole.length === 0) {
    const neighborhood = slugsOf(areas);
    return neighborhood.join() === 'harlem' ? { borough: ['harlem'] } : { neighborhood };
  }
  const widened = areas.filter(({ borough }) => !whole.some((named) => named.borough === borough));
  for (const { area, borough } of widened)
    sentence.notes.push(`A search covers neighborhoods or whole boroughs, so ${area?.name} was widened to ${borough}.`);
  return { borough: boroughsOf(mentions) };
}

/** The places that the tenant wants, and those that they rule out. */
export function readPlaces(sentence: Sentence): Filters {
  const all = findMentions(sentence).map((mention) => ({ ...mention, isNear: NEAR.test(sentence.before(mention)) }));
  // 'Ridgewood too' keeps whatever was named before it.
  const addsTo = (mention: Span) =>
    all.some((other) => other.start >= mention.start && AS_WELL.test(sentence.clauseAt(other)?.text ?? ''));
  const told = all.filter((mention) => sentence.givesWay(mention, all) && !addsTo(mention));
  for (const mention of told) sentence.setAside(mention);
  const found = all.filter((mention) => !told.includes(mention));
  const { wanted, refused: negated, refusals } = splitNegated(sentence, found, { throughLists: true });
  // 'It doesn't have to be Manhattan' rules out nothing, nor does a complaint beside the areas that they do want.
  const remarks = refusals.filter((refusal) => {
    const words = sentence.typed(refusal);
    return (
      INDIFFERENT.test(words) || (/\b(?:too|(?<!stay |keep )out)\b/i.test(words) && wanted.some(({ area }) => area))
    );
  });
  for (const remark of remarks) sentence.setAside(remark);
  const refused = negated.filter(
    (place) => !remarks.some(({ start, end }) => start <= place.start && place.end <= end),
  );
  for (const mention of wanted) sentence.take(mention);
  const named = wanted.map((mention) => settleDowntown(sentence, mention, wanted)).filter(({ borough }) => borough);
  const meant = named.filter((mention) => {
    const isAside = isPassing(
      sentence,
      mention,
      named.filter(({ start }) => start !== mention.start),
    );
    if (isAside) sentence.setAside(mention, { isWish: IDEALLY.test(sentence.before(mention)) });
    return !isAside;
  });

  // A complaint does take an area out of a region: 'north Brooklyn, but Bushwick is too far'.
  const isOfRegion = (mention: Mention) => meant.some((other) => other !== mention && other.start === mention.start);
  const allowedAreas = meant.filter(
    (mention) => !mention.area || !(isOfRegion(mention) ? negated : refused).some(({ area }) => area === mention.area),
  );
  const places = wantedPlaces(
    sentence,
    allowedAreas.map((mention) => widenToPage(sentence, mention)),
  );
  const barred = boroughsOf(refused.filter(({ area }) => !area));
  const allowed = BOROUGHS.map(({ slug }) => slug).filter((slug) => !barred.includes(slug));
  return {
    ...(meant.length === 0 && barred.length > 0 ? { borough: allowed } : places),
    notNeighborhood: slugsOf(refused).filter((slug) => !places.neighborhood?.includes(slug)),
  };
}
