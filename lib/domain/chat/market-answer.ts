import { dateText, dollars, plural } from '#lib/domain/format';
import type { Filters } from '#lib/domain/listings/filters';
import type { Listing } from '#lib/domain/listings/listing';
import { rateText } from '#lib/domain/listings/wording';
import { shownFigures } from '#lib/domain/market/figures';
import type { Figures, MarketSummary } from '#lib/domain/market/shapes';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { boroughLabel } from '#lib/domain/places/harlem';
import { neighborhoodBySlug } from '#lib/domain/places/neighborhoods';
import { searchArea } from '#lib/domain/places/search-areas';
import { parseSearch } from '#lib/domain/search/plain-english/parse-search';

export type RentQuestion = Pick<Filters, 'neighborhood' | 'borough' | 'type'>;

const ASKS_RENT =
  /\b(?:average|avg|typical|median|going|market|usual) (?:\w+ )?(?:rent|rate|price|cost)|\bthe (?:average|median) (?:in|there)\b|\bhow (?:expensive|pricey|much (?:is|are|do|does|would|for|costs?))\b|^what.*\b(?:(?:the|are) (?:\w+ )?(?:rent|rate|price)s?|rents? (?:like|in)|cost|(?:go|going|rent) for)\b|^(?:the )?(?:rent|rate|price)s? in\b|\b(?:rents|rates|prices)\W*$|^(?:is|which is) .*\b(?:expensive|pricey|cheaper)\b/i;
const RENT_WORDS =
  /\b(?:average|avg|typical(?:ly)?|median|going|market|usual(?:ly)?|asking|(?:rent|rate|price|cost)s?|go for|expensive|pricey|cheaper|more|than|these days|(?:right )?now|(?:per|a) (?:sq(?:uare)? ?)?f(?:oo)?t|psf)\b/gi;
const THIS_AREA = /\b(?:around here|there(?=\W*$)|(?:this|the) (?:area|neighbou?rhood))\b/i;
/** The figures are today's asking rents inside a place. The search's reader passes over these words. */
const OTHER_FIGURE =
  /\b(?:was|were|did|will|been|why|up|mov(?:e|ing)|get(?:ting)? to|outside|except|not|train|subway|transit|shar(?:e|ed|ing))\b/i;

/** The places whose rents the message asks for, or null when it asks anything more. */
export function readRentQuestion(message: string, today: string, open?: Listing, last?: Filters): RentQuestion | null {
  if (!ASKS_RENT.test(message) || OTHER_FIGURE.test(message)) return null;
  const { filters, setAside } = parseSearch(message.replace(RENT_WORDS, ' ').replace(THIS_AREA, ' '), today);
  const { neighborhood, borough, type, use, ...others } = filters;
  if (setAside.length + Object.keys(others).length > 0 || (use && !type)) return null;
  if (neighborhood ?? borough) return { neighborhood, borough, type };
  if (!THIS_AREA.test(message)) return null;
  if (open)
    return open.neighborhoodSlug && !/there/i.test(message) ? { neighborhood: [open.neighborhoodSlug], type } : null;
  return (last?.neighborhood ?? last?.borough)
    ? { neighborhood: last?.neighborhood, borough: last?.borough, type }
    : null;
}

function rentsIn(place: string, figures: Figures | undefined, type: RentQuestion['type']) {
  const { medianRate, medianRent, sampleSize, medianOfficeRate, officeSampleSize } = shownFigures(figures);
  if (type === 'office' && medianOfficeRate !== null)
    return `In ${place}, the median asking rent for offices is ${rateText(medianOfficeRate)}, from ${plural(officeSampleSize, 'listing')}.`;
  if (medianRate === null || medianRent === null) return `We have too few priced listings in ${place} to give a rent.`;
  return `In ${place}, the median asking rent for all types of space is ${rateText(medianRate)}, or ${dollars(medianRent)} a month, from ${plural(sampleSize, 'listing')}.`;
}

/** Figures are kept for boroughs and for neighborhoods with a page, so a smaller area gets those of what it is part of. */
export function answerFromMarket(
  { neighborhood, borough = [], type }: RentQuestion,
  market: MarketSummary,
  { today, isSample }: { today: string; isSample: boolean },
) {
  const sentences = neighborhood
    ? neighborhood
        .flatMap((slug) => searchArea(slug) ?? [])
        .map((area) => {
          const page = neighborhoodBySlug(area.page);
          const figures = page ? market.neighborhoods[page.slug] : market.boroughs[area.borough];
          const rents = rentsIn(page?.name ?? area.borough, figures, type);
          return area.page === area.slug ? rents : `I have no figure for ${area.name} alone. ${rents}`;
        })
    : borough.map((slug) => {
        const name = boroughBySlug(slug)?.name;
        return name ? rentsIn(name, market.boroughs[name], type) : `I have no figure for ${boroughLabel(slug)}.`;
      });
  return [...sentences, `Source: this site's ${isSample ? 'sample ' : ''}listings on ${dateText(today)}.`].join(' ');
}
