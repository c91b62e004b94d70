import { PageHeader } from '#components/admin/page-header';
import { PipelineView } from '#components/offers/pipeline-view';
import { PAGE_SIZE } from '#lib/server/conversations/read-conversations';
import { requireMember } from '#lib/server/landlords/session';
import { readPipeline } from '#lib/server/offers/read-offers';
import { pageNumberOf, queryOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Pipeline' };

export default async function PipelinePage(props: QueryProps) {
  const member = await requireMember();
  const page = await pageNumberOf(props);
  const pipeline = await readPipeline(member, (await queryOf(props)).get('stage'), page);
  return (
    <>
      <PageHeader title="Pipeline">Each tenant whom you answer, from inquiry to signed lease.</PageHeader>
      <PipelineView reader="landlord" pipeline={pipeline} page={page} pageSize={PAGE_SIZE} />
    </>
  );
}
