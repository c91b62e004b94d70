import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import { plural } from '#lib/domain/format';
import { requireAdmin } from '#lib/server/admin/session';
import { readHanding } from '#lib/server/conversations/read-conversations';
import type { Landlord } from '#lib/server/landlords/queries';
import { handAllAction } from './actions';

/** On the operator's page of a landlord: who answers their tenants. */
export async function LandlordConversations({ landlord: { id: landlordId, name } }: { landlord: Landlord }) {
  const { isHandedAll, held } = await readHanding(await requireAdmin(), landlordId);
  return (
    <PageSection title="Conversations">
      <p className="text-muted wrap-anywhere">
        {isHandedAll ? name : 'The desk'} answers each new tenant. {name} holds {plural(held, 'conversation')} now.
      </p>
      <div className="flex flex-wrap gap-2">
        {!isHandedAll && (
          <ActionButton
            action={handAllAction}
            fields={{ landlordId, isHanded: 'true' }}
            confirm={`Hand ${name} every conversation about their spaces, and each new one?`}
          >
            Hand over all conversations
          </ActionButton>
        )}
        {(isHandedAll || held > 0) && (
          <ActionButton
            action={handAllAction}
            fields={{ landlordId, isHanded: 'false' }}
            confirm={`Take back every conversation? ${name} will no longer see them.`}
          >
            Take back all conversations
          </ActionButton>
        )}
      </div>
    </PageSection>
  );
}
