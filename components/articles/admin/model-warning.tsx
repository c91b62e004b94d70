import { Icon } from '#components/ui/icon';
import type { Article } from '#lib/domain/articles/article';

export function ModelWarning({ article }: { article: Pick<Article, 'draftedBy' | 'status'> }) {
  if (article.draftedBy !== 'model' || article.status !== 'draft') return null;
  return (
    <p className="mb-4 flex gap-2 rounded-md border bg-sunken px-3 py-2 text-sm">
      <Icon name="info" className="mt-0.5 text-brick" />A model wrote this draft, and it may be wrong. Check each fact,
      figure and link before you publish it under your name.
    </p>
  );
}
