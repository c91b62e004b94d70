import { TodaysTours } from '#components/tours/todays-tours';
import { DESK_TOURS_PAGE } from '#lib/domain/tours/tour';
import { requireAdmin } from '#lib/server/admin/session';
import { readToday } from '#lib/server/tours/read-tours';

export async function ToursToday() {
  const agenda = await readToday(await requireAdmin());
  return agenda.tours.length + agenda.openHouses.length > 0 && <TodaysTours agenda={agenda} href={DESK_TOURS_PAGE} />;
}
