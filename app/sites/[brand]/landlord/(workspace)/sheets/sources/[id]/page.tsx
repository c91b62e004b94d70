import { requireMember } from '#lib/server/landlords/session';
import { SourceScreen, type SourcePageProps } from '../../../../../_imports/source-screen';
import * as actions from '../../actions';

export const metadata = { title: 'Sheet' };

export default async function OwnSourcePage(page: SourcePageProps) {
  return <SourceScreen actor={await requireMember()} {...{ actions, page }} />;
}
