import { ArticleStanding } from '#components/articles/admin/article-state';
import { ModelWarning } from '#components/articles/admin/model-warning';
import { NoSuchArticle } from '#components/articles/admin/no-such-article';
import { PublishFields } from '#components/articles/admin/publish-fields';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { ArticleText } from '#components/articles/article-text';
import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import { editorPath, publishPath, thumbnailPath } from '#lib/domain/articles/admin-paths';
import { stateOf } from '#lib/domain/articles/article';
import { requireAdmin } from '#lib/server/admin/session';
import { listArticles, readArticleBySlug } from '#lib/server/articles/admin-queries';
import { getSite } from '#lib/server/site/queries';
import type { SlugProps } from '../../../../../page-props';
import { setPublicationAction } from '../../actions';

export const metadata = { title: 'Preview and publish' };

export default async function PublishPage({ params }: SlugProps) {
  const admin = await requireAdmin();
  const { brand, slug } = await params;
  const [article, site] = await Promise.all([readArticleBySlug(admin, slug), getSite(brand)]);
  if (!article)
    return <NoSuchArticle slug={slug} recent={(await listArticles(admin, {})).articles} hrefOf={publishPath} />;

  const { id, version } = article;
  const state = stateOf(article, new Date());
  const links = Object.entries({ Edit: editorPath, 'Change thumbnail': thumbnailPath }).map(([label, pathOf]) => (
    <Link key={label} href={pathOf(article)} className="button button-small">
      {label}
    </Link>
  ));
  return (
    <>
      <ToolHeader title="Preview and publish" actions={links}>
        <ArticleStanding {...{ article, state }} />
      </ToolHeader>
      <ModelWarning article={article} />
      <Form key={version} action={setPublicationAction} fields={{ id, version }} className="max-w-sm">
        <PublishFields {...{ article, state }} />
      </Form>
      <div className="mt-6 border-t border-ink pt-6">
        <ArticleText article={article} brand={site.name} as="h2" />
      </div>
    </>
  );
}
