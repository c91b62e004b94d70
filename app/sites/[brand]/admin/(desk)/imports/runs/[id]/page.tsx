import { requireAdmin } from '#lib/server/admin/session';
import { RunScreen, type RunPageProps } from '../../../../../_imports/run-screen';
import { keepBuildingsAction } from '../../../submissions/actions';
import * as actions from '../../actions';

export const metadata = { title: 'Import' };

export default async function RunPage(page: RunPageProps) {
  const desk = { keepBuildings: keepBuildingsAction, decline: actions.declineImportAction };
  return <RunScreen actor={await requireAdmin()} {...{ actions, page, desk }} />;
}
