import { SpaceFigures } from '#components/figures/space-figures';
import { periodOf } from '#lib/domain/figures/figures';
import { LISTINGS_PATH } from '#lib/domain/listings/managed-listing';
import type { Admin } from '#lib/server/admin/current-admin';
import { findSpaceReport } from '#lib/server/figures/space-report';
import { getSite } from '#lib/server/site/queries';

type Props = { admin: Admin; brand: string; id: string; period: string | null };

export async function ListingFigures({ admin, brand, id, period }: Props) {
  const [site, report] = await Promise.all([getSite(brand), findSpaceReport(admin, id, periodOf(period))]);
  return (
    report && (
      <div className="mt-12 max-w-5xl">
        <SpaceFigures {...{ report, site }} path={`${LISTINGS_PATH}/${id}`} />
      </div>
    )
  );
}
