import { HostScreen } from '#components/tours/host-screen';
import { DESK_TOURS_PAGE } from '#lib/domain/tours/tour';
import { requireAdmin } from '#lib/server/admin/session';
import { readHostScreen } from '#lib/server/tours/host-screen';
import { queryOf, type QueryProps } from '../../../page-props';
import { deskTourAction } from './actions';

export const metadata = { title: 'Tours' };

export default async function ToursPage(props: QueryProps) {
  const screen = await readHostScreen(await requireAdmin(), (await queryOf(props)).get('q') ?? '');
  return <HostScreen {...screen} path={DESK_TOURS_PAGE} action={deskTourAction} />;
}
