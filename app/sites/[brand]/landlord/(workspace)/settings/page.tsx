import { PageHeader } from '#components/admin/page-header';
import { requireMember } from '#lib/server/landlords/session';
import { Colleagues, OwnPassword } from './account-sections';
import { PageAndMail } from './page-and-mail';

export const metadata = { title: 'Settings' };

export default async function SettingsPage() {
  const member = await requireMember();
  return (
    <>
      <PageHeader title="Settings">For everyone at {member.landlord.name}.</PageHeader>
      <div className="grid max-w-4xl grid-cols-1 gap-8">
        <Colleagues member={member} />

        <PageAndMail member={member} />

        <OwnPassword member={member} />
      </div>
    </>
  );
}
