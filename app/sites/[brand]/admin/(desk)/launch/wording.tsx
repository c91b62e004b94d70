// The steps in which the owner makes the site's words their own.
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { SettingsFields } from '#components/site/settings-fields';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { LEGAL_PAGES } from '#lib/domain/brand/texts';
import { isPlaceholderAddress } from '#lib/domain/mail/placeholder';
import type { SiteSettings } from '#lib/domain/site/site-settings';
import { requireAdmin } from '#lib/server/admin/session';
import { readLegalVersion } from '#lib/server/brand/texts';
import { hoursOf } from '#lib/server/launch/confirmations';
import { readSettingsSection } from '#lib/server/site/edit-settings';
import { saveSettingsAction } from '../settings/actions';
import { confirmClaimsAction, confirmLegalAction } from './actions';

const STACK = 'grid grid-cols-1 gap-4 [&>button]:justify-self-start';

export async function ContactsFix() {
  const { database, email } = await requireAdmin();
  const { version, ...values } = await readSettingsSection(database, 'brand');
  return (
    <>
      <Form action={saveSettingsAction} fields={{ section: 'brand', version }} className={STACK}>
        <div key={version} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <SettingsFields section="brand" {...values} />
        </div>
        <SubmitButton pending="Saving...">Save the contacts</SubmitButton>
      </Form>
      {isPlaceholderAddress(email) && (
        <p>
          You sign in as {email}, where no mail arrives.{' '}
          <Link href="/admin/accounts" className="link">
            Add an admin with your own address
          </Link>
          , and sign in as that one.
        </p>
      )}
    </>
  );
}

export async function ClaimsFix({ site }: { site: SiteSettings }) {
  const { version, ...values } = await readSettingsSection((await requireAdmin()).database, 'claims');
  const hours = hoursOf(site);
  const elsewhere = [
    { says: `Your hours are ${hours}.`, href: '/admin/brand', under: 'Brand' },
    ...[
      site.promo_banner && site.promo_banner.text,
      site.second_banner && site.second_banner.text,
      site.sponsor && site.sponsor.message,
    ].flatMap((says) => (says ? { says: `“${says}”`, href: '/admin/settings?section=banners', under: 'Banners' } : [])),
  ];
  return (
    <Form action={confirmClaimsAction} fields={{ version, hours }} className={STACK}>
      <p>Change whatever is not true of your business. A claim that you empty leaves the site.</p>
      <div key={version} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <SettingsFields section="claims" {...values} />
      </div>
      <div>
        <p className="text-sm font-semibold">The site also says</p>
        <ul className="mt-1 grid gap-1.5 text-sm">
          {elsewhere.map(({ says, href, under }, index) => (
            <li key={index}>
              {says}{' '}
              <Link href={href} className="link whitespace-nowrap text-muted">
                Change it under {under}
              </Link>
            </li>
          ))}
          <li>To landlords, that listing is free and that you take no commission on a lease.</li>
        </ul>
      </div>
      <SubmitButton pending="Saving...">Save, and confirm that these are true</SubmitButton>
    </Form>
  );
}

export async function LegalFix({ isDone }: { isDone: boolean }) {
  const shown = await readLegalVersion();
  return (
    <>
      <p>
        Both start as model-written drafts of what the site does. They are not legal advice, so have a lawyer read them.
      </p>
      <ul className="grid gap-2">
        {Object.entries(LEGAL_PAGES).map(([page, { title, path }]) => (
          <li key={page} className="flex flex-wrap gap-x-4">
            <a href={path} target="_blank" className="link font-semibold">
              Read the {title}
            </a>
            <Link href={`/admin/legal?page=${page}`} className="link text-muted">
              Edit<span className="sr-only"> the {title}</span>
            </Link>
          </li>
        ))}
      </ul>
      {!isDone && (
        <Form key={shown} action={confirmLegalAction} fields={{ shown }} draft={false} className={STACK}>
          <Checkbox name="read">I have read both, and they are right for this business</Checkbox>
          <SubmitButton>Confirm both pages</SubmitButton>
        </Form>
      )}
    </>
  );
}
