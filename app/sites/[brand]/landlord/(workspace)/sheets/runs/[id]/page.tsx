import { requireMember } from '#lib/server/landlords/session';
import { RunScreen, type RunPageProps } from '../../../../../_imports/run-screen';
import * as actions from '../../actions';

export const metadata = { title: 'Import' };

export default async function OwnRunPage(page: RunPageProps) {
  return <RunScreen actor={await requireMember()} {...{ actions, page }} />;
}
