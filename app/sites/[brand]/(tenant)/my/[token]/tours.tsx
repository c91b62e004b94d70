import { TenantTour, TenantTours } from '#components/tours/tenant-tour';
import { tenantOfToken } from '#lib/server/conversations/tenant-links';
import { readConversationTour, readTenantTours } from '#lib/server/tours/read-tours';
import { tenantTourAction } from '../tour-actions';

export async function ThreadTour({ token, conversationId }: { token: string; conversationId: string }) {
  const tenant = await tenantOfToken(token);
  const shown = tenant && (await readConversationTour(tenant, conversationId));
  return shown && <TenantTour {...shown} {...{ token, conversationId }} action={tenantTourAction} />;
}

export async function ComingTours({ token, tenant }: { token: string; tenant: { id: string } }) {
  return <TenantTours tours={await readTenantTours(tenant.id)} token={token} />;
}
