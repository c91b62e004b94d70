import { PageHeader } from '#components/admin/page-header';
import { PipelineView } from '#components/offers/pipeline-view';
import { PAGE_SIZE } from '#lib/server/conversations/read-conversations';
import { requireAdmin } from '#lib/server/admin/session';
import { readPipeline } from '#lib/server/offers/read-offers';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Pipeline' };

export default async function PipelinePage(props: QueryProps) {
  const admin = await requireAdmin();
  const page = await pageNumberOf(props);
  const pipeline = await readPipeline(admin, (await queryOf(props)).get('stage'), page);
  return (
    <>
      <PageHeader title="Pipeline">Every conversation about a space, from inquiry to signed lease.</PageHeader>
      <PipelineView reader="desk" pipeline={pipeline} page={page} pageSize={PAGE_SIZE} />
    </>
  );
}
