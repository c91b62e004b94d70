import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { CloseLandlord } from '#components/landlords/close-landlord';
import { LANDLORDS_PATH } from '#lib/domain/landlords/pages';
import { requireAdmin } from '#lib/server/admin/session';
import { readLandlord } from '#lib/server/landlords/queries';
import { WaitingChanges } from '../../reviews/space-reviews';
import { LandlordConversations } from '../../inquiries/landlord-conversations';
import { closeLandlordAction } from '../actions';
import { AccessSections } from './access-sections';
import { PublicPage } from '../public-pages';

export const metadata = { title: 'Landlord' };

export default async function LandlordPage({ params }: { params: Promise<{ id: string }> }) {
  const admin = await requireAdmin();
  const landlord = (await readLandlord(admin, (await params).id)) ?? notFound();
  return (
    <>
      <PageHeader title={landlord.name} back={{ href: LANDLORDS_PATH, label: 'Landlords' }} />
      <div className="grid max-w-4xl grid-cols-1 gap-8">
        <WaitingChanges {...{ admin, landlord }} />

        <AccessSections admin={admin} landlord={landlord} />

        <LandlordConversations landlord={landlord} />

        <PublicPage admin={admin} landlordId={landlord.id} />

        <CloseLandlord landlord={landlord} action={closeLandlordAction} />
      </div>
    </>
  );
}
