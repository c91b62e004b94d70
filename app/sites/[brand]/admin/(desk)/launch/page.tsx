import type { ReactNode } from 'react';
import { AutoRefresh } from '#components/admin/auto-refresh';
import { PageHeader } from '#components/admin/page-header';
import { ActionButton } from '#components/forms/action-button';
import { StepCard } from '#components/launch/step-card';
import { Link } from '#components/ui/link';
import { ProgressBar } from '#components/ui/progress-bar';
import { STEP_NAMES, type StepName } from '#lib/domain/launch/steps';
import { requireAdmin } from '#lib/server/admin/session';
import { readChecklist } from '#lib/server/launch/checklist';
import { showConnections } from '#lib/server/launch/shown-connections';
import { siteUrl } from '#lib/server/site/queries';
import { readSiteSettings } from '#lib/server/site/site-settings';
import { queryOf, type QueryProps } from '../../../page-props';
import { backUpNowAction } from '../backups/actions';
import { ClearSample } from '../settings/clear-sample';
import { fetchRecordsAction } from './actions';
import { AddressFix, MailFix, StripeFix } from './services';
import { ClaimsFix, ContactsFix, LegalFix } from './wording';

export const metadata = { title: 'Launch' };

function Buttons({ href, label, children }: { href: string; label: string; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      {children}
      <Link href={href} className="link text-sm">
        {label}
      </Link>
    </div>
  );
}

export default async function LaunchPage(props: QueryProps) {
  await requireAdmin();
  const { connections, isSenderFixed } = await showConnections();
  const [steps, site, query] = await Promise.all([readChecklist(true), readSiteSettings(), queryOf(props)]);
  const left = STEP_NAMES.filter((name) => steps[name].state === 'open');
  const unfolded = STEP_NAMES.find((name) => name === query.get('step')) ?? left[0];
  const isOpen = (name: StepName) => left.includes(name);

  const fixes: Record<StepName, ReactNode> = {
    sample: (
      <Buttons href="/admin/imports" label="Import your own listings">
        {isOpen('sample') && <ClearSample />}
      </Buttons>
    ),
    contacts: <ContactsFix />,
    claims: <ClaimsFix site={site} />,
    legal: <LegalFix isDone={!isOpen('legal')} />,
    address: <AddressFix connections={connections} />,
    mail: <MailFix {...{ connections, isSenderFixed }} desk={site.leasing_email} />,
    stripe: <StripeFix connections={connections} siteUrl={siteUrl()} />,
    records: (
      <>
        <p>
          Building facts, zoning, permits and demographics come from the city. They are fetched for your buildings, so
          import your listings first.
        </p>
        <Buttons href="/admin/city-records" label="See each one, or load a file">
          {isOpen('records') && <ActionButton action={fetchRecordsAction}>Fetch the city’s records</ActionButton>}
        </Buttons>
      </>
    ),
    backup: (
      <Buttons href="/admin/backups" label="Get the recovery phrase, and choose where backups are kept">
        <ActionButton action={backUpNowAction}>Back up now</ActionButton>
      </Buttons>
    ),
  };

  return (
    <div className="max-w-3xl">
      <PageHeader title="Launch" actions={left.some((name) => steps[name].isUnderWay) && <AutoRefresh seconds={5} />}>
        {left.length === 0
          ? 'Nothing stands between this site and the public.'
          : `${left.length === 1 ? 'One thing stands' : `${left.length} things stand`} between this site and the public.`}{' '}
        Each is checked whenever you open this page.
      </PageHeader>
      <ProgressBar label="Steps behind you" value={STEP_NAMES.length - left.length} max={STEP_NAMES.length} />
      <div className="mt-5 divide-y rounded-md border bg-surface">
        {STEP_NAMES.map((name) => (
          <StepCard key={name} name={name} step={steps[name]} isUnfolded={name === unfolded}>
            {fixes[name]}
          </StepCard>
        ))}
      </div>
      <p className="mt-4 text-sm text-muted">
        The name, logo, colour and home page are yours to change under{' '}
        <Link href="/admin/brand" className="link">
          Brand
        </Link>
        .
      </p>
    </div>
  );
}
