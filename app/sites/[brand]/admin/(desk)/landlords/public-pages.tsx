import { PageSection } from '#components/admin/page-section';
import { PageReview } from '#components/landlord-pages/page-review';
import type { Admin } from '#lib/server/admin/current-admin';
import { readPageState, waitingPages } from '#lib/server/landlord-pages/page-state';
import { reviewLandlordPageAction } from './public-page-actions';

export async function PublicPage({ admin, landlordId }: { admin: Admin; landlordId: string }) {
  return (
    <PageSection title="Public page" note="They switch it on in their settings.">
      <PageReview page={await readPageState(admin, landlordId)} action={reviewLandlordPageAction} />
    </PageSection>
  );
}

export async function WaitingPages({ admin }: { admin: Admin }) {
  return (await waitingPages(admin)).map(({ landlordName, page }) => (
    <PageSection key={page.landlordId} title={`Public page of ${landlordName}`}>
      <PageReview page={page} action={reviewLandlordPageAction} />
    </PageSection>
  ));
}
