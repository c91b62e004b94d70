import { count, plural } from '#lib/domain/format';
import { MIN_SAMPLE_SIZE, shownFigures } from '#lib/domain/market/figures';
import { money } from '#lib/domain/market/formats';
import { fromListings } from '#lib/domain/market/provenance';
import { boroughBySlug } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { Refusal } from '#lib/domain/refusal';
import { searchQuery, searchUrl } from '#lib/domain/search/search-url';
import { sourceLine, table, type Market } from './draft';

/** The figures of the draft's place, or a refusal where too few listings stand behind them. */
export function placeFigures({ site, selection, summary }: Market) {
  const { neighborhood, slug, phrase } = selection;
  const borough = boroughBySlug(slug ?? '');
  const own = neighborhood
    ? summary.neighborhoods[neighborhood.slug]
    : borough
      ? summary.boroughs[borough.name]
      : summary.city;
  const figures = shownFigures(own);
  const { medianRate, medianRent, lowRate, highRate, sampleSize } = figures;
  if (medianRate === null || medianRent === null || lowRate === null || highRate === null) {
    const known = `${plural(sampleSize, 'listing')} with a rent and a size ${phrase}`;
    throw new Refusal(`The site has ${known}, and a figure needs ${MIN_SAMPLE_SIZE}. Choose a larger place.`);
  }
  const search = {
    neighborhood: neighborhood ? [neighborhood.slug] : undefined,
    borough: borough ? [borough.slug] : undefined,
  };
  return {
    ...{ ...figures, medianRate, medianRent, lowRate, highRate },
    name: neighborhood?.name ?? borough?.name ?? 'New York City',
    borough: neighborhood?.borough ?? borough?.name,
    link: `[spaces ${phrase}](${searchUrl(search)})`,
    listingQuery: searchQuery(search) || null,
    source: (size = sampleSize) => sourceLine(fromListings(site, size), site.today),
  };
}
export type PlaceFigures = ReturnType<typeof placeFigures>;

/** The neighborhoods of a borough, or of the city, that have a median rate. The lowest comes first. */
export const ratedNeighborhoods = ({ summary }: Market, borough?: string) =>
  NEIGHBORHOODS.filter((place) => !borough || place.borough === borough)
    .flatMap(({ slug, name }) => {
      const { medianRate, sampleSize } = shownFigures(summary.neighborhoods[slug]);
      return medianRate === null ? [] : [{ slug, name, medianRate, sampleSize }];
    })
    .sort((a, b) => a.medianRate - b.medianRate);

export function neighborhoodTable(place: PlaceFigures, rated: ReturnType<typeof ratedNeighborhoods>) {
  const rows = rated.map(({ slug, name, medianRate, sampleSize }) => [
    `[${name}](/neighborhoods/${slug})`,
    money(medianRate),
    count(sampleSize),
  ]);
  const listings = rated.reduce((sum, { sampleSize }) => sum + sampleSize, 0);
  return `${table(['Neighborhood', 'Median per sq ft', 'Listings'], rows)}\n\n${place.source(listings)}`;
}
