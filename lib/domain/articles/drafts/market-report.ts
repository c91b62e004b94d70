import { count, dateText, dollars, plural } from '#lib/domain/format';
import { PLAUSIBLE_RENT_PER_SQ_FT } from '#lib/domain/listings/space';
import { sizeText } from '#lib/domain/listings/wording';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { changeText, days, money } from '#lib/domain/market/formats';
import { monthlyFigures, shownRate, yearChange } from '#lib/domain/market/history';
import { fromLeases } from '#lib/domain/market/provenance';
import type { Snapshot } from '#lib/domain/market/shapes';
import { fromSnapshot, ofPlace, surveysOf } from '#lib/domain/market/snapshots';
import { MEASURES } from '#lib/domain/market/measures';
import { escapeMarkdown } from '../markdown';
import { paragraphs, sourceLine, table, type Draft, type Market } from './draft';
import { neighborhoodTable, placeFigures, ratedNeighborhoods, type PlaceFigures } from './place-figures';

const SURVEY_MEASURES = ['asking_rent', 'rent_growth', 'vacancy_rate', 'available_space'] as const;
const MONTH = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'long', year: 'numeric' });

const askingRents = ({
  lowRate,
  highRate,
  medianRent,
  medianOfficeRate,
  officeSampleSize,
  sampleSize,
  source,
}: PlaceFigures) =>
  paragraphs(
    '## What landlords are asking',
    `The middle half of spaces ask between ${money(lowRate)} and ${money(highRate)} per sq ft a year, and the median rent is ${dollars(medianRent)} a month.`,
    medianOfficeRate !== null &&
      officeSampleSize < sampleSize &&
      `The ${plural(officeSampleSize, 'office')} among them ask a median of ${money(medianOfficeRate)} per sq ft.`,
    source(),
  );

function supply({ minSize, medianSize, maxSize, sizeSampleSize, medianDays, daysSampleSize, source }: PlaceFigures) {
  if (minSize === null || medianSize === null || maxSize === null) return null;
  return paragraphs(
    '## What is on the market',
    `Spaces run from ${count(minSize)} to ${sizeText(maxSize)}, and the median is ${sizeText(medianSize)}.`,
    source(sizeSampleSize),
    medianDays !== null &&
      paragraphs(`The median space has been listed for ${days(medianDays)}.`, source(daysSampleSize)),
  );
}

function trend({ history }: Market, { source }: PlaceFigures) {
  const months = monthlyFigures(history);
  const change = yearChange(months.map(({ medianRate }) => medianRate));
  const [first, last] = change ? [months[change.start], months[change.end]] : [];
  if (!change || !first || !last) return null;
  const rows = [
    [dateText(first.day), money(change.from), count(first.sampleSize)],
    [dateText(last.day), money(change.to), count(last.sampleSize)],
  ];
  return paragraphs(
    '## How asking rents have moved',
    `The median ${changeText(change.from, change.to)} between these two days. The spaces on offer change over time, so this reflects what was listed as well as what landlords ask.`,
    table(['Day', 'Median per sq ft', 'Listings'], rows),
    source(last.sampleSize),
  );
}

function neighborhoods(market: Market, place: PlaceFigures) {
  const rated = ratedNeighborhoods(market, place.borough);
  const [lowest, highest] = [rated[0], rated.at(-1)];
  if (!lowest || !highest || lowest === highest) return null;
  return paragraphs(
    '## How neighborhoods compare',
    `Of the ${place.borough ?? 'New York'} neighborhoods with enough listings to measure, medians run from ${money(lowest.medianRate)} in ${lowest.name} to ${money(highest.medianRate)} in ${highest.name}.`,
    neighborhoodTable(place, rated),
  );
}

function signedLeases({ site, selection, report }: Market) {
  const signed = report.signed[selection.place ?? 'city'];
  const rate = shownRate(signed);
  if (!signed || rate === null) return null;
  return paragraphs(
    '## What tenants signed for',
    `Leases signed in the last 12 months had a median rent of ${money(rate)} per sq ft. They are other spaces than those listed today, so the gap from asking rents is not a discount to expect.`,
    sourceLine(fromLeases(site, [signed]), site.today),
  );
}

function reported(snapshot: Snapshot, today: string) {
  const rows = SURVEY_MEASURES.flatMap((measure) => {
    const value = snapshot[measure];
    return value === null ? [] : [[MEASURES[measure].heading, MEASURES[measure].format(value)]];
  });
  if (rows.length === 0) return [];
  return paragraphs(
    table(['Measure', escapeMarkdown(snapshot.period)], rows),
    sourceLine(fromSnapshot(snapshot), today),
  );
}

/** Publishers measure differently, so each has a section of its own. */
const surveys = ({ site, selection, report }: Market) =>
  surveysOf(ofPlace(report.snapshots, selection.place)).map(({ publisher, snapshots }) => {
    const tables = snapshots.flatMap((snapshot) => reported(snapshot, site.today));
    return tables.length > 0 && paragraphs(`## As reported by ${escapeMarkdown(publisher)}`, ...tables);
  });

/** A report on one place. A section with too little behind it is left out. */
export function marketReport(market: Market): Draft {
  const { site, selection } = market;
  const place = placeFigures(market);
  const finding = `median asking rent ${selection.phrase} is ${money(place.medianRate)} per sq ft a year`;
  const { min, max } = PLAUSIBLE_RENT_PER_SQ_FT;
  return {
    kind: 'article',
    title: `${place.name} office and loft rents, ${MONTH.format(new Date(site.today))}`,
    body: paragraphs(
      `The ${finding}. That is what landlords ask for the spaces listed on this site, which are a part of the market and not all of it.`,
      place.source(),
      askingRents(place),
      supply(place),
      trend(market, place),
      neighborhoods(market, place),
      signedLeases(market),
      ...surveys(market),
      '## How these figures were made',
      `Asking rents cover listings that are not leased, state a rent and a size, and ask $${min} to $${max} per sq ft a year. A median needs at least ${MIN_SAMPLE_SIZE} of them. This report is fixed at its date: see today’s ${place.link}, or read [the method](/data).`,
    ),
    tags: ['market report', place.name],
    listingQuery: place.listingQuery,
    isSample: site.catalogue.isSample,
    draftedBy: 'figures',
  };
}
