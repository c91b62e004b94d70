import { AdminTable } from '#components/admin/admin-table';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { KINDS, stateOf, type ArticleSummary } from '#lib/domain/articles/article';
import { ArticlePicture } from '../article-picture';
import { ArticleState } from './article-state';

type Props = { articles: ArticleSummary[]; hrefOf(article: ArticleSummary): string };

export function ArticleTable({ articles, hrefOf }: Props) {
  const now = new Date();
  const title = (article: ArticleSummary) => (
    <div className="flex items-center gap-3">
      <ArticlePicture article={article} sizes="64px" className="h-10 w-15 shrink-0 rounded-sm max-sm:hidden" />
      <div className="min-w-0 wrap-anywhere">
        <Link href={hrefOf(article)} className="font-semibold hover:text-accent">
          {article.title}
        </Link>{' '}
        <Tag>{article.isSample ? 'SAMPLE DATA' : undefined}</Tag>
        <p className="text-muted">{[KINDS[article.kind].label, article.tags.join(', ')].filter(Boolean).join(' · ')}</p>
      </div>
    </div>
  );
  const moment = (at: string | null) => (
    <span className="whitespace-nowrap text-muted">{at && <Moment at={at} />}</span>
  );
  return (
    <AdminTable
      label="Articles and tips"
      rows={articles}
      keyOf={({ id }) => id}
      columns={[
        { heading: 'Title', cell: title },
        { heading: 'State', cell: (article) => <ArticleState state={stateOf(article, now)} /> },
        {
          heading: 'Publication',
          isMinor: true,
          cell: ({ status, publishedAt }) => moment(status === 'draft' ? null : publishedAt),
        },
        { heading: 'Last changed', isMinor: true, cell: ({ updatedAt }) => moment(updatedAt) },
      ]}
    />
  );
}
