import { NoSuchArticle } from '#components/articles/admin/no-such-article';
import { ThumbnailFields } from '#components/articles/admin/thumbnail-fields';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { Form } from '#components/forms/form';
import { Link } from '#components/ui/link';
import { editorPath, thumbnailPath } from '#lib/domain/articles/admin-paths';
import { requireAdmin } from '#lib/server/admin/session';
import { listArticles, readArticleBySlug } from '#lib/server/articles/admin-queries';
import type { SlugProps } from '../../../../../page-props';
import { setPictureAction } from '../../actions';

export const metadata = { title: 'Update a thumbnail' };

export default async function ThumbnailPage({ params }: SlugProps) {
  const admin = await requireAdmin();
  const { slug } = await params;
  const article = await readArticleBySlug(admin, slug);
  if (!article)
    return <NoSuchArticle slug={slug} recent={(await listArticles(admin, {})).articles} hrefOf={thumbnailPath} />;

  const { id, version, title } = article;
  return (
    <>
      <ToolHeader title="Update a thumbnail">
        For{' '}
        <Link href={editorPath(article)} className="link text-ink">
          {title}
        </Link>
        . It is shown in lists and at the top of the page.
      </ToolHeader>
      <Form key={version} action={setPictureAction} fields={{ id, version }} className="max-w-xl">
        <ThumbnailFields article={article} />
        <button className="button button-primary mt-4">Save thumbnail</button>
      </Form>
    </>
  );
}
