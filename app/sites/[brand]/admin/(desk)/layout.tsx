import Link from 'next/link';
import type { ReactNode } from 'react';
import { AdminLinks } from '#components/admin/admin-links';
import { SignOutButton } from '#components/admin/sign-out-button';
import { Form } from '#components/forms/form';
import { SyncWarning } from '#components/records/sync-warning';
import { ThemeToggle } from '#components/site/theme';
import Toasts from '#components/site/toasts';
import { Wordmark } from '#components/site/wordmark';
import { requireAdmin } from '#lib/server/admin/session';
import { getSyncStatus } from '#lib/server/records/sync-status';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { signOutAction } from '../actions';

export default async function DeskLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const [{ id, email }, { name }] = await Promise.all([requireAdmin(), getSite((await params).brand)]);
  return (
    <div className="flex flex-1 max-md:flex-col">
      <header className="flex flex-wrap items-center gap-x-2 gap-y-2 px-4 py-2 print:hidden max-md:border-b md:sticky md:top-0 md:h-dvh md:w-60 md:shrink-0 md:flex-col md:flex-nowrap md:items-stretch md:gap-y-3 md:border-r md:py-3">
        <Link href="/" prefetch={false} className="mr-auto max-md:min-w-0 max-md:flex-1">
          <Wordmark name={name} />
        </Link>
        <AdminLinks />
        <Form
          worksWithoutScript
          isRepeatable
          action={signOutAction}
          className="flex flex-wrap items-center justify-between gap-x-2 text-sm md:mt-auto md:mb-8 md:border-t md:pt-2"
        >
          <div className="min-w-0 md:flex-1">
            <p className="truncate text-muted max-md:hidden">{email}</p>
            <SignOutButton adminId={id} />
          </div>
          <ThemeToggle />
        </Form>
      </header>
      <main className="min-w-0 flex-1 p-4 md:p-8">
        <div className="max-w-6xl">
          <SyncWarning syncs={await getSyncStatus()} />
          {children}
        </div>
      </main>
      <Toasts />
    </div>
  );
}
