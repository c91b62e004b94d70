import { Link } from '#components/ui/link';
import { Stats } from '#components/ui/stats';
import { count } from '#lib/domain/format';
import type { Neighborhood } from '#lib/domain/places/neighborhoods';
import { STAND_IN_NOTES } from '#lib/domain/records/census-areas';
import {
  ageText,
  areasStandingFor,
  combineAreas,
  minutesText,
  rangeText,
  shareText,
  type Census,
} from '#lib/domain/records/demographics';
import { DEMOGRAPHICS_PATH, PERMITS_PATH } from '#lib/domain/records/pages';
import { filteredUrl } from '#lib/domain/site/filtered-pages';
import { CensusSource } from './census-source';

/** A few figures for a neighborhood's own page. */
export function Residents({ place: { slug, name }, census }: { place: Neighborhood; census: Census }) {
  const areas = areasStandingFor(census, slug);
  const { population, age, commuteMinutes, byTransit } = combineAreas(areas);
  const stats = [
    { label: 'Residents', value: population === null ? null : count(population) },
    { label: 'Median age', value: rangeText(age, ageText) },
    { label: 'Average commute', value: commuteMinutes === null ? null : minutesText(commuteMinutes) },
    { label: 'Commute by transit', value: byTransit === null ? null : shareText(byTransit) },
  ];
  return (
    <section aria-labelledby="residents-title">
      <h2 id="residents-title" className="title-section">
        Who lives around {name}
      </h2>
      <p className="mt-1 mb-5 text-sm text-muted">
        {STAND_IN_NOTES[slug]} Figures are for the city’s statistical {areas.length > 1 ? 'areas' : 'area'}{' '}
        {new Intl.ListFormat('en-US').format(areas.map((area) => area.name))}.
      </p>
      <Stats stats={stats} />
      <CensusSource census={census} />
      <p className="mt-2 flex flex-wrap gap-x-5 text-sm font-semibold *:py-1">
        <Link href={`${DEMOGRAPHICS_PATH}#${slug}`} className="link">
          Income and residential rent
        </Link>
        <Link href={filteredUrl(PERMITS_PATH, { neighborhood: slug })} className="link">
          Building permits in {name}
        </Link>
      </p>
    </section>
  );
}
