import { HostScreen } from '#components/tours/host-screen';
import { LANDLORD_TOURS_PAGE } from '#lib/domain/tours/tour';
import { requireMember } from '#lib/server/landlords/session';
import { readHostScreen } from '#lib/server/tours/host-screen';
import { queryOf, type QueryProps } from '../../../page-props';
import { landlordTourAction } from './actions';

export const metadata = { title: 'Tours' };

export default async function ToursPage(props: QueryProps) {
  const screen = await readHostScreen(await requireMember(), (await queryOf(props)).get('q') ?? '');
  return <HostScreen {...screen} path={LANDLORD_TOURS_PAGE} action={landlordTourAction} />;
}
