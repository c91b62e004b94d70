import { PageHeader } from '#components/admin/page-header';
import { PromotionTable } from '#components/promotions/promotion-table';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { PLACES, PRICES_PATH, pricesIn, PROMOTIONS_PATH } from '#lib/domain/promotions/promotion';
import { pricesText } from '#lib/domain/promotions/wording';
import { requireAdmin } from '#lib/server/admin/session';
import { pricesOnSale } from '#lib/server/promotions/prices';
import { listPromotions } from '#lib/server/promotions/queries';
import { getSiteSettings } from '#lib/server/site/queries';
import { pageNumberOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Promotions' };

export default async function PromotionsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const [{ promotions, paging }, settings] = await Promise.all([
    listPromotions(admin, await pageNumberOf(props)),
    getSiteSettings(),
  ]);
  const prices = pricesIn(settings);
  const sale =
    pricesOnSale(settings).length > 0
      ? `On sale: ${pricesText(prices)}.`
      : `Not on sale until ${prices.length > 0 ? 'Stripe is set up' : 'you set a price'}.`;
  return (
    <>
      <PageHeader
        title="Promotions"
        actions={
          <Link href={PRICES_PATH} className="button button-small">
            Set prices
          </Link>
        }
      >
        <strong className="text-ink">{sale}</strong> A landlord pays to put a space first in the searches that it
        matches. Each neighborhood has {PLACES} places, and a refund stops a promotion.
      </PageHeader>
      <PromotionTable promotions={promotions} />
      {promotions.length === 0 && <Notice as="h2" icon="building" title="No promotions yet" />}
      <Pagination label="Pages" {...paging} hrefOf={(page) => `${PROMOTIONS_PATH}?page=${page}`} />
    </>
  );
}
