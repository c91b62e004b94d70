import { AreaEstimate } from '#components/calculator/area-estimate';
import { BudgetFigure } from '#components/calculator/budget-figure';
import { MatchingSpaces } from '#components/calculator/matching-spaces';
import { TeamForm } from '#components/calculator/team-form';
import { FieldProblems } from '#components/costs/field-problems';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { matchFilters, neighborhoodBudgets } from '#lib/domain/calculator/matches';
import { readTeam, spaceNeeds } from '#lib/domain/calculator/space-needs';
import { pageMetadata } from '#lib/seo/metadata';
import { webApplication } from '#lib/seo/web-application';
import { findClosestSpaces, findRatesBySize } from '#lib/server/calculator/queries';
import { getMarketSummary } from '#lib/server/market/queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../page-props';

export const revalidate = 0;

const PAGE = {
  title: 'Office Space Calculator for New York',
  description:
    'Turn your team and the way it works into usable and rentable square feet, a budget for each New York neighborhood, and spaces that fit.',
  path: '/space-calculator',
};

export const generateMetadata = async (props: BrandProps & QueryProps) =>
  pageMetadata(await getSite((await props.params).brand), { ...PAGE, isIndexed: (await queryOf(props)).size === 0 });

export default async function SpaceCalculatorPage(props: BrandProps & QueryProps) {
  const { team, problems } = readTeam(await queryOf(props));
  const needs = spaceNeeds(team);
  const { rentable } = needs;
  const filters = matchFilters(rentable, team);
  const [site, market, bySize, matches] = await Promise.all([
    getSite((await props.params).brand),
    getMarketSummary(),
    findRatesBySize(rentable),
    findClosestSpaces(filters, rentable),
  ]);
  return (
    <div className="page">
      <JsonLd data={webApplication(site, PAGE)} />
      <Breadcrumbs site={site} crumbs={[{ name: 'Space Calculator', path: PAGE.path }]} />
      <PlaceHeader title="How much space do you need?" lede={PAGE.description} />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[23rem_minmax(0,1fr)]">
        <TeamForm team={team} rentable={rentable} />
        <div>
          <FieldProblems problems={problems} />
          <AreaEstimate team={team} needs={needs} />
          <h2 className="title-section mt-12 mb-4">Budget by neighborhood</h2>
          <BudgetFigure {...{ site, rentable, filters }} {...neighborhoodBudgets(market, bySize, rentable, team)} />
        </div>
      </div>
      <MatchingSpaces site={site} filters={filters} matches={matches} />
    </div>
  );
}
