import { AlertsCard, AlertsPage } from '#components/alerts/alerts-page';
import { NEWEST_SHOWN, NewestSpaces } from '#components/alerts/newest-spaces';
import { SignUpForm } from '#components/alerts/sign-up-form';
import { SearchMessages } from '#components/search/search-messages';
import { Link } from '#components/ui/link';
import { readAlert } from '#lib/domain/alerts/read-alert';
import { alertQuery, searchLabel } from '#lib/domain/alerts/saved-search';
import { NEW_ALERT_PAGE } from '#lib/domain/alerts/subscription';
import { plural } from '#lib/domain/format';
import { saidOf } from '#lib/domain/search/results-view';
import { searchUrl } from '#lib/domain/search/search-url';
import { previewAlert } from '#lib/server/alerts/queries';
import { getSite } from '#lib/server/site/queries';
import { queryOf, type BrandProps, type QueryProps } from '../../../page-props';
import { privateMetadata } from '../../private-metadata';
import { signUpAction } from '../actions';

export const revalidate = 0;

const PAGE = {
  title: 'Save an alert',
  description: 'Get an e-mail when a new space matches this search, or when one that matches drops its rent.',
  path: NEW_ALERT_PAGE,
};

export const generateMetadata = privateMetadata(PAGE);

export default async function NewAlertPage(props: BrandProps & QueryProps) {
  const site = await getSite((await props.params).brand);
  const { filters, problems, typed } = readAlert(await queryOf(props), site.today);
  const { total, listings } = await previewAlert(filters, NEWEST_SHOWN);
  const today =
    total === 0 ? 'Nothing on the market matches today.' : `${plural(total, 'match', 'matches')} on the market today.`;
  return (
    <AlertsPage
      site={site}
      page={PAGE}
      lede={PAGE.description}
      below={<NewestSpaces site={site} title="Newest matches" filters={filters} listings={listings} />}
    >
      <SearchMessages {...saidOf({ ...filters, typed }, problems, site.today)} />
      <AlertsCard
        title={searchLabel(filters)}
        text={
          <>
            {today} We will tell you of what comes next.{' '}
            <Link href={searchUrl(filters)} rel="nofollow" className="link text-ink">
              Change the search
            </Link>
          </>
        }
      >
        <SignUpForm action={signUpAction} search={alertQuery(filters)} />
      </AlertsCard>
    </AlertsPage>
  );
}
