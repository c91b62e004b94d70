import { ComparisonView } from '#components/comparison/comparison-view';
import { NothingToCompare } from '#components/comparison/nothing-to-compare';
import { FieldProblems } from '#components/costs/field-problems';
import { PlaceHeader } from '#components/places/place-header';
import { Breadcrumbs } from '#components/site/breadcrumbs';
import { JsonLd } from '#components/site/json-ld';
import { readComparison } from '#lib/domain/comparison/read-comparison';
import { COMPARISON_PATH, SPACES_PER_PAGE } from '#lib/domain/comparison/share-link';
import { plural } from '#lib/domain/format';
import { summarizeTeam } from '#lib/domain/transit/describe-team';
import { pageMetadata } from '#lib/seo/metadata';
import { webApplication } from '#lib/seo/web-application';
import { compareListings, findSharedListings } from '#lib/server/comparison/queries';
import { getSite } from '#lib/server/site/queries';
import { currentTeam } from '#lib/server/transit/team';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps } from '../../page-props';

export const revalidate = 0;

const PAGE = {
  title: 'Compare Office Spaces Side by Side',
  description:
    'Rent, true cost, commute and amenities of your saved New York spaces in one table, to share by link, print or download. No account is needed.',
  path: COMPARISON_PATH,
};

export const generateMetadata = async (props: BrandProps & QueryProps) =>
  pageMetadata(await getSite((await props.params).brand), { ...PAGE, isIndexed: (await queryOf(props)).size === 0 });

export default async function ComparePage(props: BrandProps & QueryProps) {
  const request = readComparison(await queryOf(props));
  const [site, listings] = await Promise.all([getSite((await props.params).brand), findSharedListings(request)]);
  const page = Math.max(1, Math.min(await pageNumberOf(props), Math.ceil(listings.length / SPACES_PER_PAGE)));
  const team = await currentTeam();
  const spaces = await compareListings(
    listings.slice((page - 1) * SPACES_PER_PAGE, page * SPACES_PER_PAGE),
    request,
    team,
  );
  const gone = request.shortIds.length - listings.length;
  const goneProblem = {
    field: 'gone',
    message: `${plural(gone, 'space in this link is', 'spaces in this link are')} no longer on the site.`,
  };

  return (
    <div className="comparison page print:max-w-none print:p-0">
      <JsonLd data={webApplication(site, PAGE)} />
      <div className="print:hidden">
        <Breadcrumbs site={site} crumbs={[{ name: 'Compare spaces', path: PAGE.path }]} />
        <FieldProblems problems={[...request.problems, ...(gone > 0 ? [goneProblem] : [])]} />
      </div>
      {listings.length > 0 ? (
        <ComparisonView {...{ site, request, listings, spaces, page }} team={summarizeTeam(team)} />
      ) : (
        <>
          <PlaceHeader title="Compare spaces" lede={PAGE.description} />
          <NothingToCompare />
        </>
      )}
    </div>
  );
}
