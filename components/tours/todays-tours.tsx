import { PageSection } from '#components/admin/page-section';
import { Link } from '#components/ui/link';
import type { Agenda as Shown } from '#lib/domain/tours/shapes';
import { Agenda } from './agenda';

export function TodaysTours({ agenda, href }: { agenda: Shown; href: string }) {
  const all = (
    <Link href={href} className="link py-1 text-sm">
      All tours and hours
    </Link>
  );
  return (
    <PageSection title="Today’s tours" actions={all}>
      {agenda.tours.length + agenda.openHouses.length === 0 && <p className="text-muted">None is left today.</p>}
      <Agenda agenda={agenda} />
    </PageSection>
  );
}
