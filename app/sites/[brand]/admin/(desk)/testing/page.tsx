import type { ReactNode } from 'react';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { ListingProblems } from '#components/testing/listing-problems';
import { LiveChecks } from '#components/testing/live-checks';
import { TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { plural } from '#lib/domain/format';
import { requireAdmin } from '#lib/server/admin/session';
import { readJobCounts, readTroubledJobs } from '#lib/server/jobs/queries';
import { findListingProblems } from '#lib/server/testing/find-listing-problems';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';
import { sendTestMailAction, trialAlertAction } from './actions';
import { Jobs } from './jobs';

export const metadata = { title: 'Testing' };

function Section({ id, title, lede, children }: { id: string; title: string; lede: ReactNode; children: ReactNode }) {
  return (
    <section id={id} className="mb-10">
      <h2 className="title-group">{title}</h2>
      <p className="mt-1 mb-3 text-muted">{lede}</p>
      {children}
    </section>
  );
}

export default async function TestingPage(props: QueryProps) {
  const { database, email } = await requireAdmin();
  const query = await queryOf(props);
  const [problems, counts, troubled] = await Promise.all([
    findListingProblems(database, query.get('problem'), await pageNumberOf(props)),
    readJobCounts(database),
    readTroubledJobs(database, await pageNumberOf(props, 'jobs')),
  ]);
  return (
    <div className="max-w-4xl">
      <PageHeader title="Testing">Whether everything that the site relies on is working.</PageHeader>
      <Section
        id="checks"
        title="Live checks"
        lede={`Each asks the real service, and changes nothing. A test mail goes to ${email}.`}
      >
        <LiveChecks>
          <ActionButton action={sendTestMailAction}>Send me a test mail</ActionButton>
        </LiveChecks>
      </Section>
      <Section
        id="trial-alert"
        title="Trial alert"
        lede="Mails you the alert that a subscriber to a search would get. No subscriber gets it."
      >
        <Form action={trialAlertAction} className="grid items-end gap-2 sm:grid-cols-[1fr_auto]">
          <TextField label="A search, in words or as its link" name="search" placeholder="Loft in DUMBO under $5,000" />
          <button className="button">Send a trial alert</button>
        </Form>
      </Section>
      <Section
        id="data"
        title="Data validation"
        lede={`What is missing or unlikely in the ${plural(problems.checked, 'listing')} published and not leased.`}
      >
        <ListingProblems {...problems} />
      </Section>
      <Section
        id="jobs"
        title="Background jobs"
        lede={
          <>
            Work that fails is tried again by itself for a while. Mail that has not gone is in the{' '}
            <Link href="/admin/outbox" className="link text-ink">
              list of unsent mail
            </Link>
            .
          </>
        }
      >
        <Jobs {...{ counts, troubled }} />
      </Section>
    </div>
  );
}
