import { notFound } from 'next/navigation';
import { PageHeader } from '#components/admin/page-header';
import { requireAdmin } from '#lib/server/admin/session';
import { readLandlord } from '#lib/server/landlords/queries';
import { WaitingChanges } from '../../reviews/space-reviews';
import { LandlordConversations } from '../../inquiries/landlord-conversations';

export const metadata = { title: 'Landlord' };

export default async function LandlordPage({ params }: { params: Promise<{ id: string }> }) {
  const admin = await requireAdmin();
  const landlord = (await readLandlord(admin, (await params).id)) ?? notFound();
  return (
    <>
      <PageHeader title={landlord.name} back={{ href: '/admin/landlords', label: 'Landlords' }} />
      <div className="grid max-w-4xl grid-cols-1 gap-8">
        {/* Changes that wait */}
        <WaitingChanges {...{ admin, landlord }} />

        {/* Members and sources */}

        <LandlordConversations landlord={landlord} />

        {/* Public page */}

        {/* Closing */}
      </div>
    </>
  );
}
