import { PageHeader } from '#components/admin/page-header';
import { requireAdmin } from '#lib/server/admin/session';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { OfferReviews } from '../wanted/offer-reviews';
import { SheetReviews } from './sheet-reviews';
import { WaitingPages } from '../landlords/public-pages';
import { SpaceReviews } from './space-reviews';

export const metadata = { title: 'Reviews' };

export default async function ReviewsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  return (
    <>
      <PageHeader title="Reviews">What landlords have changed stays private until you approve it.</PageHeader>
      <div className="grid max-w-4xl grid-cols-1 gap-8">
        <SheetReviews admin={admin} />

        <WaitingPages admin={admin} />

        <SpaceReviews {...{ admin, query, page }} />

        <OfferReviews admin={admin} />
      </div>
    </>
  );
}
