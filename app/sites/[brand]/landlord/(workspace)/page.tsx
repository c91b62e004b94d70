import { PageHeader } from '#components/admin/page-header';
import { requireMember } from '#lib/server/landlords/session';
import { SheetTasks } from './sheets/sheet-tasks';
import { SpaceTasks } from './spaces/space-tasks';
import { UnansweredTenants } from './messages/unanswered-tenants';
import { ToursToday } from './tours/tours-today';
import { WantedToday } from './wanted/wanted-today';

export const metadata = { title: 'Today' };

export default async function TodayPage() {
  const member = await requireMember();
  return (
    <>
      <PageHeader title="Today">What needs doing at {member.landlord.name}.</PageHeader>
      <div className="grid grid-cols-1 gap-8">
        <UnansweredTenants member={member} />

        <ToursToday member={member} />

        <SpaceTasks member={member} />

        <SheetTasks member={member} />

        <WantedToday member={member} />
      </div>
    </>
  );
}
