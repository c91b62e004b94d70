import type { ReactNode } from 'react';
import { WorkShell } from '#components/admin/work-shell';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { markOf } from '#lib/domain/brand/look';
import { WORKSPACE_SECTIONS } from '#lib/domain/landlords/pages';
import { requireMember } from '#lib/server/landlords/session';
import { getPromotionPrices } from '#lib/server/promotions/prices';
import { hasPromotions } from '#lib/server/promotions/queries';
import { getSite } from '#lib/server/site/queries';
import type { BrandProps } from '../../page-props';
import { memberSignOutAction } from '../sign-in/actions';

export default async function WorkspaceLayout({ params, children }: BrandProps & { children: ReactNode }) {
  const [{ id, email, landlord }, site] = await Promise.all([requireMember(), getSite((await params).brand)]);
  const hasPromotionsPage = (await getPromotionPrices()).length > 0 || (await hasPromotions(landlord.id));
  const groups = Object.entries(WORKSPACE_SECTIONS)
    .filter(([folder]) => folder !== 'promotions' || hasPromotionsPage)
    .map(([folder, label]) => ({ label, pages: { [folder]: { label } } }));
  const menu = { label: 'Workspace', root: WORKSPACE.root, title: landlord.name, groups };
  return (
    <WorkShell mark={markOf(site)} menu={menu} person={{ id, email }} signOut={memberSignOutAction}>
      {children}
    </WorkShell>
  );
}
