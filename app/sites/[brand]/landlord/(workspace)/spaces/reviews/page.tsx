import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { AddSpaceLink } from '#components/spaces/add-space-link';
import { OwnProposalCard } from '#components/spaces/proposal-card';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import { DECISION_DAYS } from '#lib/domain/spaces/limits';
import { OWN_REVIEWS_PATH, SPACES_PATH } from '#lib/domain/spaces/pages';
import { requireMember } from '#lib/server/landlords/session';
import { countProposals, findProposals, PROPOSALS_PER_PAGE } from '#lib/server/spaces/queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../../page-props';
import { cancelProposalAction } from '../actions';

export const metadata = { title: 'Changes in review' };

const STATES = ['waiting', 'declined', 'approved'] as const;
const LABELS = { waiting: 'Waiting', declined: 'Declined', approved: 'Approved' };

export default async function OwnReviewsPage(props: QueryProps) {
  const member = await requireMember();
  const [query, page] = await Promise.all([queryOf(props), pageNumberOf(props)]);
  const state = STATES.find((name) => name === query.get('state')) ?? 'waiting';
  const [{ total, proposals }, ...counts] = await Promise.all([
    findProposals(member, [state], { page }),
    ...STATES.map((name) => countProposals(member, name)),
  ]);
  return (
    <>
      <PageHeader title="Changes in review" back={{ href: SPACES_PATH, label: 'Spaces' }} actions={<AddSpaceLink />}>
        {member.landlord.isReviewed
          ? 'Tenants see a change once the leasing desk approves it. We mail each decision to whoever sent the change.'
          : 'Your changes go live as you save them. To publish an earlier one yourself, amend it and save.'}
      </PageHeader>
      <Tabs
        label="Changes"
        tabs={STATES.map((name, index) => ({
          label: LABELS[name],
          href: listHref(OWN_REVIEWS_PATH, query, { state: name }),
          isCurrent: name === state,
          count: counts[index],
        }))}
      />
      <h2 className="sr-only">{LABELS[state]}</h2>
      {total > 0 ? (
        <ul className="grid max-w-4xl grid-cols-1 gap-4">
          {proposals.map((proposal) => (
            <OwnProposalCard key={proposal.id} proposal={proposal} cancel={cancelProposalAction} />
          ))}
        </ul>
      ) : (
        <Notice icon="check" title={state === 'waiting' ? 'Nothing is waiting' : `Nothing was ${state} lately`}>
          A decision stays here for {DECISION_DAYS} days.
        </Notice>
      )}
      <Pagination
        label="Pages of changes"
        {...{ page, total }}
        pageSize={PROPOSALS_PER_PAGE}
        hrefOf={(page) => listHref(OWN_REVIEWS_PATH, query, { page })}
      />
    </>
  );
}
