import { MailChoice } from '#components/confirmations/mail-choice';
import { Notice } from '#components/ui/notice';
import { WEEKLY_MAIL_PAGE } from '#lib/domain/figures/weekly-mail';
import { weeklyChoiceOfLink } from '#lib/server/figures/weekly-choice';
import { queryOf, type QueryProps } from '../../page-props';
import { privateMetadata } from '../private-metadata';
import { chooseWeeklyMailByLinkAction } from './actions';

export const dynamic = 'force-dynamic';

export const generateMetadata = privateMetadata({
  title: 'Your Weekly Figures',
  description: 'Stop or start the weekly mail about your spaces.',
  path: WEEKLY_MAIL_PAGE,
});

export default async function WeeklyMailPage(props: QueryProps) {
  const token = (await queryOf(props)).get('stop') ?? '';
  const choice = await weeklyChoiceOfLink(token);
  return (
    <div className="page max-w-3xl pt-10">
      {choice ? (
        <>
          <h1 className="title-section mb-4">Your weekly figures</h1>
          <MailChoice {...choice} token={token} every="week" action={chooseWeeklyMailByLinkAction} />
        </>
      ) : (
        <Notice as="h1" icon="info" title="This link no longer works">
          The weekly mail goes only to members of a landlord’s workspace, who can also stop it in Settings there.
        </Notice>
      )}
    </div>
  );
}
