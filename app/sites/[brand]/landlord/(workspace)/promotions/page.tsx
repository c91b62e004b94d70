import { PageHeader } from '#components/admin/page-header';
import { PromotionTable } from '#components/promotions/promotion-table';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { OWN_PROMOTIONS_PATH, PLACES } from '#lib/domain/promotions/promotion';
import { OFF_SALE, pricesText } from '#lib/domain/promotions/wording';
import { requireMember } from '#lib/server/landlords/session';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { listPromotions } from '#lib/server/promotions/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { SpaceChoice } from './space-choice';

export const metadata = { title: 'Promotions' };

export default async function PromotionsPage(props: QueryProps) {
  const member = await requireMember();
  const [query, prices] = await Promise.all([queryOf(props), getPromotionPrices()]);
  const { promotions, paging } = await listPromotions(member, await pageNumberOf(props));
  return (
    <div className="max-w-5xl">
      <PageHeader title="Promotions">
        {prices.length > 0
          ? `Put a space first in the searches of its neighborhood: ${pricesText(prices)}. Each neighborhood has ${PLACES} places.`
          : OFF_SALE}
      </PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <PromotionTable promotions={promotions} isLandlords />
        <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(OWN_PROMOTIONS_PATH, query, { page })} />
        {prices.length > 0 && <SpaceChoice member={member} text={query.get('q') ?? ''} />}
      </div>
    </div>
  );
}
