import { LostLinkForm } from '#components/conversations/lost-link-form';
import { queryOf, type QueryProps } from '../../page-props';
import { requestLinkAction } from './actions';

export const dynamic = 'force-dynamic';

export const metadata = { title: 'Your Conversations' };

export default async function LostLinkPage(props: QueryProps) {
  const hasEnded = (await queryOf(props)).has('ended');
  return (
    <LostLinkForm title={hasEnded ? 'Your links have been ended' : 'Your conversations'} action={requestLinkAction}>
      {hasEnded
        ? 'Look in your mail for the new one. If it does not come, ask again here.'
        : 'You need no account. A private link opens all that you have asked us about, with the answers.'}
    </LostLinkForm>
  );
}
