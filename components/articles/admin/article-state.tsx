import clsx from 'clsx';
import { Moment } from '#components/admin/moment';
import { articlePath, STATE_LABELS, type ArticleSummary, type State } from '#lib/domain/articles/article';

const DOTS = { draft: 'border border-edge', scheduled: 'bg-series-3', published: 'bg-good' };

export function ArticleState({ state }: { state: State }) {
  return (
    <span className="inline-flex items-center gap-1.5 font-medium whitespace-nowrap text-ink">
      <span className={clsx('size-2 rounded-full', DOTS[state])} /> {STATE_LABELS[state]}
    </span>
  );
}

/** Whether readers can see it, where, and from when. */
export function ArticleStanding({ article, state }: { article: ArticleSummary; state: State }) {
  const path = articlePath(article);
  return (
    <span className="text-sm wrap-anywhere">
      <ArticleState state={state} />
      {' · '}
      {state === 'draft' && 'Only admins can see it.'}
      {state === 'scheduled' && article.publishedAt && (
        <>
          It appears on <Moment at={article.publishedAt} />, New York time.
        </>
      )}
      {state === 'published' && (
        <a href={path} target="_blank" className="link">
          {path}
        </a>
      )}
    </span>
  );
}
