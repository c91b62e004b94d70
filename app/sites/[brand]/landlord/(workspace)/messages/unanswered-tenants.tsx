import { PageSection } from '#components/admin/page-section';
import { ConversationList } from '#components/conversations/conversation-list';
import { Link } from '#components/ui/link';
import { landlordThreadPath, MESSAGES_PAGE } from '#lib/domain/conversations/conversation';
import { count } from '#lib/domain/format';
import { readLandlordConversations } from '#lib/server/conversations/read-conversations';
import type { Member } from '#lib/server/landlords/current-member';

const SHOWN = 5;

/** Today's first section: those who have waited longest. */
export async function UnansweredTenants({ member }: { member: Member }) {
  const { conversations, waiting } = await readLandlordConversations(member, true, { take: SHOWN });
  return (
    <PageSection title="Unanswered tenants">
      {waiting === 0 && <p className="text-muted">Nobody is waiting for an answer from you.</p>}
      <ConversationList conversations={conversations} reader="landlord" hrefOf={landlordThreadPath} />
      {waiting > SHOWN && (
        <Link href={`${MESSAGES_PAGE}?view=unanswered`} className="link w-fit py-1 text-sm">
          See all {count(waiting)}
        </Link>
      )}
    </PageSection>
  );
}
