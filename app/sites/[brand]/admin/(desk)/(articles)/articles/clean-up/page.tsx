import { FixList } from '#components/articles/admin/fix-list';
import { TickAll } from '#components/articles/admin/tick-all';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { CLEAN_UP_ADMIN, editorPath } from '#lib/domain/articles/admin-paths';
import { count, plural } from '#lib/domain/format';
import { requireAdmin } from '#lib/server/admin/session';
import { previewCleanUp } from '#lib/server/articles/clean-up-articles';
import { pageNumberOf, type QueryProps } from '../../../../../page-props';
import { cleanUpAction } from '../../actions';

export const metadata = { title: 'Clean up formatting' };

export default async function CleanUpPage(props: QueryProps) {
  const { untidy, checkedCount, ...paging } = await previewCleanUp(await requireAdmin(), await pageNumberOf(props));
  const checked = `Checked ${count(checkedCount)} of ${plural(paging.total, 'article')}.`;
  return (
    <>
      <ToolHeader title="Clean up formatting">
        Finds what pasting leaves behind, such as HTML, stray bullets and broken headings. Nothing changes until you
        apply it.
      </ToolHeader>
      {untidy.length === 0 ? (
        <Notice icon="check" as="h2" title="Nothing to clean up">
          {checked}
        </Notice>
      ) : (
        <Form action={cleanUpAction} draft={false} className="grid grid-cols-1 gap-4">
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <button className="button button-small button-primary">Apply to those ticked</button>
            <TickAll />
            <p className="text-sm text-muted">
              {checked} {count(untidy.length)} would change.
            </p>
          </div>
          {untidy.map(({ id, version, title, fixes }) => (
            <div key={id} className="rounded-md border bg-surface px-4 pt-2 pb-4">
              <div className="mb-1 flex items-center justify-between gap-4 font-semibold">
                <Checkbox name="chosen" value={`${id}:${version}`} defaultChecked>
                  {title}
                </Checkbox>
                <Link href={editorPath({ id })} className="link py-1 text-sm">
                  Edit<span className="sr-only"> {title}</span>
                </Link>
              </div>
              <FixList fixes={fixes} />
            </div>
          ))}
        </Form>
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => `${CLEAN_UP_ADMIN}?page=${page}`} />
    </>
  );
}
