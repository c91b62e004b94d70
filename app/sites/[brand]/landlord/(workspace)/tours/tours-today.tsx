import { TodaysTours } from '#components/tours/todays-tours';
import { LANDLORD_TOURS_PAGE } from '#lib/domain/tours/tour';
import type { Member } from '#lib/server/landlords/current-member';
import { readToday } from '#lib/server/tours/read-tours';

export async function ToursToday({ member }: { member: Member }) {
  return <TodaysTours agenda={await readToday(member)} href={LANDLORD_TOURS_PAGE} />;
}
