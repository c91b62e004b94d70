import { PageSection } from '#components/admin/page-section';
import { ReviewCard } from '#components/spaces/proposal-card';
import { Link } from '#components/ui/link';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { plural } from '#lib/domain/format';
import { REVIEWS_PATH } from '#lib/domain/spaces/pages';
import type { Admin } from '#lib/server/admin/current-admin';
import { readLandlord, type Landlord } from '#lib/server/landlords/queries';
import { countProposals, findProposals, PROPOSALS_PER_PAGE } from '#lib/server/spaces/queries';
import { approveProposalAction, declineProposalAction } from './actions';

export async function SpaceReviews({ admin, query, page }: { admin: Admin; query: URLSearchParams; page: number }) {
  const landlord = await readLandlord(admin, query.get('landlord') ?? '');
  const { total, proposals } = await findProposals(admin, ['waiting'], { page, of_landlord: landlord?.id });
  return (
    <PageSection
      title={landlord ? `Spaces of ${landlord.name}` : 'Spaces'}
      note={total > 0 ? `${plural(total, 'change')}, oldest first.` : 'No change to a space is waiting.'}
      actions={
        landlord && (
          <Link href={REVIEWS_PATH} className="link py-1 text-sm font-semibold">
            Show every landlord’s
          </Link>
        )
      }
    >
      <ul className="grid grid-cols-1 gap-4 empty:hidden">
        {proposals.map((proposal) => (
          <ReviewCard
            key={proposal.id}
            proposal={proposal}
            approve={approveProposalAction}
            decline={declineProposalAction}
          />
        ))}
      </ul>
      <Pagination
        label="Pages of changes"
        {...{ page, total }}
        pageSize={PROPOSALS_PER_PAGE}
        hrefOf={(page) => listHref(REVIEWS_PATH, query, { page })}
      />
    </PageSection>
  );
}

/** On the operator's page of a landlord. */
export async function WaitingChanges({ admin, landlord }: { admin: Admin; landlord: Landlord }) {
  const total = await countProposals(admin, 'waiting', landlord.id);
  if (total === 0) return null;
  return (
    <PageSection
      title="Changes to spaces"
      note="Turning review off approves none of these. They wait until you decide, or the landlord saves them again."
    >
      <Link href={`${REVIEWS_PATH}?landlord=${landlord.id}`} className="button button-small w-fit">
        Review {plural(total, 'change')}
      </Link>
    </PageSection>
  );
}
