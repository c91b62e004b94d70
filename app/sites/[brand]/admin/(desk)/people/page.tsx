import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { FoundGroups } from '#components/dashboard/found-groups';
import { HeldRecords } from '#components/people/held-records';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { namesIn, phonesIn, sectionsOf } from '#lib/domain/people/describe';
import { erasureHref, exportHref, PEOPLE_PAGE } from '#lib/domain/people/pages';
import { personSchema } from '#lib/domain/people/shapes';
import type { Admin } from '#lib/server/admin/current-admin';
import { requireAdmin } from '#lib/server/admin/session';
import { findAtDesk } from '#lib/server/dashboard/find';
import { readHoldings, readPerson } from '#lib/server/people/read-person';
import { queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Personal data' };

async function Lookup({ admin, text }: { admin: Admin; text: string }) {
  const groups = (await findAtDesk(admin, text, 'page')).filter(({ label }) => label === 'People');
  return (
    <div className="max-w-3xl">
      <PageHeader title="Personal data">
        Find a person to see all that the site holds about them, give them a copy, or erase it.
      </PageHeader>
      <ListSearch path={PEOPLE_PAGE} label="E-mail address, name or phone" text={text} />
      <FoundGroups groups={groups} />
      {text && groups.length === 0 && <Notice as="h2" icon="search" title="Nobody matches" />}
    </div>
  );
}

async function Person({ admin, person }: { admin: Admin; person: string }) {
  const { records } = await readHoldings(admin, person);
  const mentions = records.length > 0 ? [] : (await readPerson(admin, { person })).mentions;
  const [name, ...otherNames] = namesIn(records);
  const actions = records.length + mentions.length > 0 && (
    <>
      <a href={exportHref(person)} download className="button">
        Export
      </a>
      <Link href={erasureHref(person)} className="button">
        Erase…
      </Link>
    </>
  );
  return (
    <div className="max-w-3xl wrap-anywhere">
      <PageHeader title={name ?? person} back={{ href: PEOPLE_PAGE, label: 'Personal data' }} actions={actions}>
        {[person.includes('@') ? name && person : 'No e-mail address', ...phonesIn(records), ...otherNames]
          .filter(Boolean)
          .join(' · ')}
      </PageHeader>
      {records.length > 0 ? (
        <>
          <HeldRecords sections={sectionsOf(records)} />
          <p className="mt-6 text-sm text-muted">
            Anyone can type any address, so send an export only to this one. Read it first: the desk’s notes are in it,
            without other people’s addresses and phones, but with any names.
          </p>
        </>
      ) : (
        <Notice
          as="h2"
          icon="team"
          title={actions ? 'They have no records of their own' : 'Nothing is held about them'}
        >
          {actions && `They are named in: ${mentions.join('; ').toLowerCase()}.`}
        </Notice>
      )}
    </div>
  );
}

export default async function PeoplePage(props: QueryProps) {
  const [admin, query] = await Promise.all([requireAdmin(), queryOf(props)]);
  const person = personSchema.safeParse(Object.fromEntries(query)).data?.person;
  return person ? <Person {...{ admin, person }} /> : <Lookup admin={admin} text={searchTextOf(query)} />;
}
