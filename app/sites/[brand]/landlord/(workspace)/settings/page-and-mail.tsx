import { PageSection } from '#components/admin/page-section';
import { ActionButton } from '#components/forms/action-button';
import { PageForm } from '#components/landlord-pages/page-form';
import { isWeeklyMailStopped } from '#lib/server/figures/weekly-choice';
import { readPageState, readReplyTime } from '#lib/server/landlord-pages/page-state';
import type { Member } from '#lib/server/landlords/current-member';
import { chooseWeeklyMailAction, saveLandlordPageAction } from './page-and-mail-actions';

export async function PageAndMail({ member }: { member: Member }) {
  const { id, email, landlord } = member;
  const [page, replyTime, isStopped] = await Promise.all([
    readPageState(member, landlord.id),
    readReplyTime(member),
    isWeeklyMailStopped(id),
  ]);
  return (
    <>
      <PageForm {...{ landlord, page, replyTime }} action={saveLandlordPageAction} />
      <PageSection
        title="Weekly mail"
        note="On Mondays we sum up your spaces’ views, saves, inquiries and missed searches, if there is anything to tell. Each colleague chooses for themselves."
      >
        <p className="font-semibold wrap-anywhere">{isStopped ? 'You have stopped it.' : `It goes to ${email}.`}</p>
        <ActionButton action={chooseWeeklyMailAction} fields={{ mail: isStopped ? 'start' : 'stop' }}>
          {isStopped ? 'Start the weekly mail' : 'Stop the weekly mail'}
        </ActionButton>
      </PageSection>
    </>
  );
}
