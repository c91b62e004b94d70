import { AdminTable } from '#components/admin/admin-table';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { editorPath } from '#lib/domain/articles/admin-paths';
import type { TagPreview } from '#lib/domain/articles/shapes';
import { MAX_TAGS } from '#lib/domain/articles/tags';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';

/** Those that `others` lacks stand out. */
function TagList({ tags, others, as: Changed }: { tags: string[]; others: string[]; as: 'del' | 'ins' }) {
  if (tags.length === 0) return <span className="text-muted">No tags</span>;
  const style = Changed === 'del' ? 'text-brick' : 'font-semibold text-good no-underline';
  return tags.map((tag, index) => (
    <span key={tag}>
      {index > 0 && ', '}
      {others.includes(tag) ? tag : <Changed className={style}>{tag}</Changed>}
    </span>
  ));
}

type Props = { preview: TagPreview; fields: Record<string, string>; action: FormAction };

export function TagPreviewView({ preview: { total, fullCount, fingerprint, changes }, fields, action }: Props) {
  return (
    <section aria-label="Preview" data-preview className="mt-6">
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="title-group">
            {total > 0 ? `${plural(total, 'article')} would change` : 'Nothing would change'}
          </h2>
          <p className="text-sm text-muted">
            {total > changes.length && `The first ${changes.length} are shown. `}
            {fullCount > 0 && `Left out, since they have ${MAX_TAGS} tags already: ${plural(fullCount, 'article')}.`}
          </p>
        </div>
        {total > 0 && (
          <ActionButton action={action} fields={{ ...fields, fingerprint }} className="button-primary">
            Apply to {plural(total, 'article')}
          </ActionButton>
        )}
      </div>
      <AdminTable
        label="Changes"
        rows={changes}
        keyOf={({ id }) => id}
        columns={[
          {
            heading: 'Title',
            cell: (article) => (
              <Link href={editorPath(article)} className="font-semibold hover:text-accent">
                {article.title}
              </Link>
            ),
          },
          { heading: 'Now', cell: ({ before, after }) => <TagList tags={before} others={after} as="del" /> },
          { heading: 'After', cell: ({ before, after }) => <TagList tags={after} others={before} as="ins" /> },
        ]}
      />
    </section>
  );
}
