import { PageSection } from '#components/admin/page-section';
import { ConversationList } from '#components/conversations/conversation-list';
import { Link } from '#components/ui/link';
import { deskThreadPath } from '#lib/domain/conversations/conversation';
import type { Conversation } from '#lib/domain/conversations/shapes';
import { TASKS } from '#lib/domain/dashboard/tasks';
import { count } from '#lib/domain/format';

/** Those who have waited longest, each with a link to where they are answered. */
export function WaitingTenants({ total, conversations }: { total: number; conversations: Conversation[] }) {
  const all = total > conversations.length && (
    <Link href={TASKS.overdue.href} className="link py-1 text-sm">
      All {count(total)} conversations
    </Link>
  );
  return (
    <PageSection title="Waiting for an answer" actions={all}>
      {total === 0 && <p className="text-muted">Every tenant has an answer.</p>}
      <ConversationList conversations={conversations} reader="desk" hrefOf={deskThreadPath} />
    </PageSection>
  );
}
