import { AutoRefresh } from '#components/admin/auto-refresh';
import { PageHeader } from '#components/admin/page-header';
import { FileUpload } from '#components/records/file-upload';
import { SyncEntry } from '#components/records/sync-entry';
import { getSyncStatus } from '#lib/server/records/sync-status';
import { loadFileAction, startSyncAction } from './actions';

export const metadata = { title: 'City records' };

export default async function CityRecordsPage() {
  const syncs = await getSyncStatus();
  return (
    <>
      <PageHeader title="City records">
        Once the site has real listings, it asks the city for lots and permits every day, and for the survey every
        month. If that fails, it asks again after three hours.
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="grid grid-cols-1 gap-4">
          {syncs.map((sync) => (
            <SyncEntry key={sync.dataset} sync={sync} start={startSyncAction} />
          ))}
          {syncs.some(({ state }) => state === 'running') && (
            <div>
              <AutoRefresh seconds={2} />
            </div>
          )}
        </div>
        <FileUpload load={loadFileAction} />
      </div>
    </>
  );
}
