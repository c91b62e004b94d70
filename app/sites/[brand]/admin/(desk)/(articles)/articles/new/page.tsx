import { randomInt } from 'node:crypto';
import { ArticleEditor, type Editable } from '#components/articles/admin/article-editor';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { DRAWING_SEEDS } from '#lib/domain/articles/limits';
import { slugOf } from '#lib/domain/slug-of';
import { requireAdmin } from '#lib/server/admin/session';
import { readTagCounts } from '#lib/server/articles/admin-queries';
import { queryOf, type QueryProps } from '../../../../../page-props';
import { saveArticleAction } from '../../actions';

export const metadata = { title: 'New article or tip' };

export default async function NewArticlePage(props: QueryProps) {
  const knownTags = (await readTagCounts(await requireAdmin())).map(({ name }) => name);
  const query = await queryOf(props);
  const article: Editable = {
    kind: query.get('kind') === 'tip' ? 'tip' : 'article',
    slug: slugOf(query.get('slug') ?? ''),
    ...{ title: '', summary: '', body: '', tags: [], search: '', searchMeans: '', publishedAt: null, isSample: false },
    ...{ thumbnail: null, thumbnailAlt: '', drawingSeed: randomInt(DRAWING_SEEDS) },
  };
  return (
    <>
      <ToolHeader title={`New ${article.kind}`} />
      <ArticleEditor action={saveArticleAction} state="draft" {...{ article, knownTags }} />
    </>
  );
}
