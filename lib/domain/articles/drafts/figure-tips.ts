import { count, dollars, plural } from '#lib/domain/format';
import { sizeText } from '#lib/domain/listings/wording';
import { MIN_SAMPLE_SIZE } from '#lib/domain/market/figures';
import { days, money } from '#lib/domain/market/formats';
import { Refusal } from '#lib/domain/refusal';
import { paragraphs, table, type Draft, type Market } from './draft';
import { neighborhoodTable, placeFigures, ratedNeighborhoods, type PlaceFigures } from './place-figures';

const BUDGETS = [2000, 5000, 10_000, 20_000];
const EXAMPLE_SIZE = 1000;
const LOWEST_SHOWN = 5;

type Writer = (place: PlaceFigures, market: Market) => Pick<Draft, 'title' | 'body'>;

const sizeFor = (monthlyRent: number, rate: number) => Math.round((monthlyRent * 12) / rate / 10) * 10;

const quote: Writer = ({ lowRate, medianRate, highRate, source, link }, { selection: { phrase } }) => ({
  title: `How to tell whether a rent ${phrase} is high`,
  body: paragraphs(
    `The middle half of spaces ${phrase} ask ${money(lowRate)} to ${money(highRate)} per sq ft a year. Here is how to place a quote in that range.`,
    'A monthly rent says little until you know the size. Multiply it by 12 and divide by the square feet, and you have the yearly rate by which spaces are compared.',
    table(
      [`Asking rents ${phrase}`, 'Per sq ft a year', `A month for ${sizeText(EXAMPLE_SIZE)}`],
      Object.entries({
        'A quarter ask less than': lowRate,
        'The median': medianRate,
        'A quarter ask more than': highRate,
      }).map(([label, rate]) => [label, money(rate), dollars((rate * EXAMPLE_SIZE) / 12)]),
    ),
    source(),
    `If your quote is over ${money(highRate)}, ask what pays for the difference, such as a new build-out, furniture or electricity. If it is under ${money(lowRate)}, ask what is billed on top. Then [compare it with similar spaces](/comparables), or look through ${link}.`,
  ),
});

const budget: Writer = ({ lowRate, medianRate, highRate, source, link }, { selection: { phrase } }) => ({
  title: `How much space your budget rents ${phrase}`,
  body: paragraphs(
    `Work out what your budget buys before you book a tour. The median asking rate ${phrase} is ${money(medianRate)} per sq ft a year, and the middle half of spaces ask ${money(lowRate)} to ${money(highRate)}.`,
    table(
      ['Rent a month', 'Sq ft at the median', 'Sq ft across the middle half'],
      BUDGETS.map((rent) => [
        dollars(rent),
        count(sizeFor(rent, medianRate)),
        `${count(sizeFor(rent, highRate))} to ${count(sizeFor(rent, lowRate))}`,
      ]),
    ),
    source(),
    `These sizes are arithmetic, not offers. A quoted size usually includes a share of halls and lobbies, so ask for the usable area too. The [space calculator](/space-calculator) says how much your team needs, and you can hold that against ${link}.`,
  ),
});

const lowest: Writer = (place, market) => {
  const rated = ratedNeighborhoods(market, place.borough).slice(0, LOWEST_SHOWN);
  const [first, second] = rated;
  const where = place.borough ?? 'New York';
  if (!first || !second) {
    throw new Refusal(`Fewer than two ${where} neighborhoods have ${MIN_SAMPLE_SIZE} listings to compare.`);
  }
  return {
    title: `The ${where} neighborhoods with the lowest asking rents`,
    body: paragraphs(
      `${first.name} has the lowest median on this site, at ${money(first.medianRate)} per sq ft a year, followed by ${second.name} at ${money(second.medianRate)}.`,
      `Moving your search a few subway stops can change the rent. These ${where} neighborhoods have the lowest median asking rates of those with at least ${MIN_SAMPLE_SIZE} listings on this site.`,
      neighborhoodTable(place, rated),
      'A lower rate may come with an older building or a longer walk from the train. Before you widen your search, [check your team’s commutes](/team-commute), and compare the whole monthly cost and not the rate alone.',
    ),
  };
};

const timing: Writer = ({ medianDays, daysSampleSize, source, link }, { selection: { phrase } }) => {
  if (medianDays === null) {
    const dated = `${plural(daysSampleSize, 'listing')} with a listing date ${phrase}`;
    throw new Refusal(`The site has ${dated}, and a figure needs ${MIN_SAMPLE_SIZE}.`);
  }
  return {
    title: `Check how long a space ${phrase} has been listed`,
    body: paragraphs(
      `The median space on the market ${phrase} has been listed for ${days(medianDays)}. That is the age of today’s listings, not the time that a space takes to lease.`,
      source(daysSampleSize),
      `An empty space earns its landlord nothing. If one has been listed for much longer than that, ask why, and then ask for something: a lower rent, a free month, or work done before you move in. Each listing shows its price history, so start with ${link}.`,
    ),
  };
};

export const TIP_ANGLES = {
  quote: { label: 'Whether a quoted rent is high', write: quote },
  budget: { label: 'How much space a budget rents', write: budget },
  lowest: { label: 'Neighborhoods with the lowest rents', write: lowest },
  timing: { label: 'How long spaces have been listed', write: timing },
};
export type TipAngle = keyof typeof TIP_ANGLES;

export const readAngle = (text: string | null) =>
  (Object.keys(TIP_ANGLES) as TipAngle[]).find((angle) => angle === text) ?? 'quote';

export function figureTip(market: Market, angle: TipAngle): Draft {
  const place = placeFigures(market);
  return {
    kind: 'tip',
    ...TIP_ANGLES[angle].write(place, market),
    tags: ['costs', place.name],
    listingQuery: place.listingQuery,
    isSample: market.site.catalogue.isSample,
    draftedBy: 'figures',
  };
}
