import { Link } from '#components/ui/link';
import { count } from '#lib/domain/format';
import type { Neighborhood } from '#lib/domain/places/neighborhoods';
import { STAND_IN_NOTES } from '#lib/domain/records/census-areas';
import {
  ageText,
  areasStandingFor,
  combineAreas,
  homeRentText,
  incomeText,
  minutesText,
  periodText,
  rangeText,
  shareText,
  type Census,
} from '#lib/domain/records/demographics';
import type { CensusTopic } from '#lib/domain/records/read-census';

type Figures = ReturnType<typeof combineAreas>;

const COLUMNS: [heading: string, topic: CensusTopic, text: (figures: Figures) => string | false | null][] = [
  ['Population', 'people', ({ population }) => population !== null && count(population)],
  ['Median age', 'people', ({ age }) => rangeText(age, ageText)],
  ['Median household income', 'work', ({ income }) => rangeText(income, incomeText)],
  ['Median home rent a month', 'housing', ({ rent }) => rangeText(rent, homeRentText)],
  ['Homes rented', 'housing', ({ renting }) => renting !== null && shareText(renting)],
  ['Average commute', 'work', ({ commuteMinutes }) => commuteMinutes !== null && minutesText(commuteMinutes)],
  ['Commute by transit', 'work', ({ byTransit }) => byTransit !== null && shareText(byTransit)],
  ['Work from home', 'work', ({ atHome }) => atHome !== null && shareText(atHome)],
];

function Row({ place: { slug, name }, census }: { place: Neighborhood; census: Census }) {
  const areas = areasStandingFor(census, slug);
  const figures = combineAreas(areas);
  return (
    <tr
      id={slug}
      className="scroll-mt-24 target:bg-sunken max-xl:grid max-xl:grid-cols-2 max-xl:gap-x-4 max-xl:border-b max-xl:py-3 sm:max-xl:grid-cols-4"
    >
      <th scope="row" className="col-span-full pb-1 text-left font-normal xl:py-2.5">
        <Link href={`/neighborhoods/${slug}`} className="link text-base font-bold">
          {name}
        </Link>
        <span className="block text-xs text-muted">
          {areas.map((area) => `${area.name} (${area.code})`).join(', ')}. {STAND_IN_NOTES[slug]}
        </span>
      </th>
      {COLUMNS.map(([heading, , text]) => (
        <td key={heading} className="py-1 font-medium xl:py-3 xl:pl-4 xl:text-right">
          <span className="block text-xs font-normal text-muted xl:hidden">{heading}</span>
          {text(figures) || <span className="text-xs text-muted">No estimate</span>}
        </td>
      ))}
    </tr>
  );
}

/** On a narrow screen each row becomes a block with its own labels. */
export function DemographicsTable({ places, census }: { places: Neighborhood[]; census: Census }) {
  return (
    <table className="w-full text-sm max-xl:block xl:table-fixed xl:[&_tr]:border-b">
      <thead className="align-bottom text-muted max-xl:hidden">
        <tr>
          <th scope="col" className="w-1/4 py-2 text-left font-medium">
            Neighborhood
            <span className="block text-xs font-normal">and the areas that stand for it</span>
          </th>
          {COLUMNS.map(([heading, topic]) => (
            <th
              key={heading}
              scope="col"
              className={`py-2 pl-4 text-right font-medium ${heading.startsWith('Median h') ? 'w-40' : ''}`}
            >
              {heading}
              <span className="block text-xs font-normal">{periodText(census.lastYears[topic])}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="align-top max-xl:block">
        {places.map((place) => (
          <Row key={place.slug} place={place} census={census} />
        ))}
      </tbody>
    </table>
  );
}
