import { notFound } from 'next/navigation';
import { ArticleEditor } from '#components/articles/admin/article-editor';
import { ArticleStanding } from '#components/articles/admin/article-state';
import { ModelWarning } from '#components/articles/admin/model-warning';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { ActionButton } from '#components/forms/action-button';
import { Link } from '#components/ui/link';
import { publishPath } from '#lib/domain/articles/admin-paths';
import { stateOf } from '#lib/domain/articles/article';
import { relatedFilters, relatedSearchText } from '#lib/domain/articles/related-search';
import { newYorkDate } from '#lib/domain/calendar';
import { chipsOf } from '#lib/domain/search/chips';
import { requireAdmin } from '#lib/server/admin/session';
import { readArticle, readTagCounts } from '#lib/server/articles/admin-queries';
import { deleteDraftAction, saveArticleAction } from '../../actions';

export const metadata = { title: 'Edit an article or tip' };

export default async function EditArticlePage({ params }: { params: Promise<{ id: string }> }) {
  const admin = await requireAdmin();
  const [article, tags] = await Promise.all([readArticle(admin, (await params).id), readTagCounts(admin)]);
  if (!article) notFound();
  const { id, version, kind, listingQuery } = article;
  const state = stateOf(article, new Date());
  const searchMeans = chipsOf(relatedFilters(listingQuery, newYorkDate(new Date()))).map(({ label }) => label);

  const actions = (
    <>
      <Link href={publishPath(article)} className="button button-small">
        Preview the page
      </Link>
      {state === 'draft' && (
        <ActionButton action={deleteDraftAction} fields={{ id, version }} confirm="Delete this draft for good?">
          Delete
        </ActionButton>
      )}
    </>
  );
  return (
    <>
      <ToolHeader title={`Edit ${kind}`} actions={actions}>
        <ArticleStanding {...{ article, state }} />
      </ToolHeader>
      <ModelWarning article={article} />
      <ArticleEditor
        action={saveArticleAction}
        article={{
          ...article,
          summary: article.isSummaryAutomatic ? '' : article.summary,
          search: relatedSearchText(listingQuery),
          searchMeans: searchMeans.join(' · '),
        }}
        state={state}
        knownTags={tags.map(({ name }) => name)}
      />
    </>
  );
}
