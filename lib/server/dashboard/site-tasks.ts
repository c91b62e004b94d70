import type { GroupedTask } from '#lib/domain/dashboard/tasks';
import { PROMOTIONS_PATH } from '#lib/domain/promotions/promotion';
import type { Client } from '#lib/gateways/supabase/clients';
import { readPage } from '#lib/gateways/supabase/read-page';
import { readBackupStatus } from '#lib/server/backups/status';
import { countLaunchSteps } from '#lib/server/launch/checklist';

/** The work that `count_tasks` does not count. */
export async function readSiteTasks(database: Client): Promise<GroupedTask[]> {
  const unsettled = database.from('promotions').select('id', { count: 'exact' }).eq('needs_attention', true);
  const failed = database.from('city_syncs').select('dataset', { count: 'exact' }).eq('state', 'failed');
  const [promotions, syncs, { warning }, launchSteps] = await Promise.all([
    readPage(unsettled, 1, 1),
    readPage(failed, 1, 1),
    readBackupStatus(),
    countLaunchSteps(),
  ]);
  const backups: GroupedTask[] = warning
    ? [{ group: 'trouble', label: 'Backups', advice: warning, href: '/admin/backups' }]
    : [];
  return [
    ...backups,
    {
      group: 'decisions',
      label: 'Open launch steps',
      advice: 'They stand between this site and the public',
      href: '/admin/launch',
      waiting: launchSteps,
    },
    {
      group: 'trouble',
      label: 'Promotions to settle',
      advice: 'A refund is owed, or a payment is disputed',
      href: PROMOTIONS_PATH,
      waiting: promotions.total,
    },
    {
      group: 'trouble',
      label: 'Failed syncs of city records',
      advice: 'See why, and start them again',
      href: '/admin/city-records',
      waiting: syncs.total,
    },
  ];
}
