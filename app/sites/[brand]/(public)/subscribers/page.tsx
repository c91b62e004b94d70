import { AlertSearch } from '#components/alerts/alert-search';
import { AlertsCard, AlertsPage } from '#components/alerts/alerts-page';
import { NEWEST_SHOWN, NewestSpaces } from '#components/alerts/newest-spaces';
import { SignUpForm } from '#components/alerts/sign-up-form';
import { Link } from '#components/ui/link';
import { DIGEST_LABEL } from '#lib/domain/alerts/saved-search';
import { DIGEST_DAY, MANAGE_PAGE, SUBSCRIBE_PAGE } from '#lib/domain/alerts/subscription';
import { pageMetadata } from '#lib/seo/metadata';
import { getNewestSpaces } from '#lib/server/alerts/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { signUpAction } from './actions';

const PAGE = {
  title: 'Alerts for New York Offices and Lofts',
  description:
    'Get a weekly digest of New York’s new offices and lofts, or an alert when a space matches your search or drops its rent.',
  path: SUBSCRIBE_PAGE,
};

export const generateMetadata = async ({ params }: BrandProps) =>
  pageMetadata(await getSite((await params).brand), PAGE);

export default async function SubscribePage({ params }: BrandProps) {
  const [site, { listings }] = await Promise.all([getSite((await params).brand), getNewestSpaces(NEWEST_SHOWN)]);
  return (
    <AlertsPage
      site={site}
      page={PAGE}
      heading="New spaces, by e-mail"
      lede="Let the listings come to you. You hear of each space once, and when there is nothing new, we send nothing."
      below={<NewestSpaces site={site} title="Newest on the market" filters={{}} listings={listings} />}
    >
      <AlertsCard title={DIGEST_LABEL} text={`The week’s new spaces across the city, each ${DIGEST_DAY} morning.`}>
        <SignUpForm action={signUpAction} />
      </AlertsCard>
      <AlertsCard
        title="An alert for your search"
        text="New matches and price drops, as they happen. Describe the space here, or choose Save as alert on any search or neighborhood."
      >
        <AlertSearch />
      </AlertsCard>
      <p>
        Already signed up?{' '}
        <Link href={MANAGE_PAGE} className="link font-semibold">
          Change your alerts or unsubscribe
        </Link>
      </p>
    </AlertsPage>
  );
}
