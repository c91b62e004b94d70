import type { ReactNode } from 'react';
import { WorkShell } from '#components/admin/work-shell';
import { FindBox } from '#components/dashboard/find-box';
import { SyncWarning } from '#components/records/sync-warning';
import type { IconName } from '#components/ui/icon-sprite';
import { ADMIN_MENU } from '#lib/domain/admin/menu';
import { DESK } from '#lib/domain/admin/sign-in';
import { markOf } from '#lib/domain/brand/look';
import { requireAdmin } from '#lib/server/admin/session';
import { getSyncStatus } from '#lib/server/records/sync-status';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { signOutAction } from '../actions';

const ICONS: Record<string, IconName> = {
  Today: 'bell',
  Tenants: 'chat',
  Spaces: 'building',
  Landlords: 'team',
  Content: 'notepad',
  Insights: 'compass',
  Site: 'filters',
};
const groups = Object.entries(ADMIN_MENU).map(([label, pages]) => ({ label, icon: ICONS[label], pages }));
const MENU = { label: 'Admin', root: DESK.root, groups };

export default async function DeskLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const [{ id, email }, site] = await Promise.all([requireAdmin(), getSite((await params).brand)]);
  return (
    <WorkShell mark={markOf(site)} menu={MENU} person={{ id, email }} signOut={signOutAction} search={<FindBox />}>
      <SyncWarning syncs={await getSyncStatus()} />
      {children}
    </WorkShell>
  );
}
