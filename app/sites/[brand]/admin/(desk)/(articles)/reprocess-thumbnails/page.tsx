import { TickAll } from '#components/articles/admin/tick-all';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { ArticlePicture } from '#components/articles/article-picture';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { thumbnailPath, THUMBNAILS_ADMIN } from '#lib/domain/articles/admin-paths';
import { requireAdmin } from '#lib/server/admin/session';
import { listArticles } from '#lib/server/articles/admin-queries';
import { inspectThumbnail, type ThumbnailHealth } from '#lib/server/articles/thumbnails';
import { pageNumberOf, type QueryProps } from '../../../../page-props';
import { reprocessAction } from '../actions';

export const metadata = { title: 'Reprocess thumbnails' };

const NOTES: Record<ThumbnailHealth, string> = {
  drawn: 'Drawing',
  whole: 'Photo, in every size',
  partial: 'Photo with a size missing',
  lost: 'Photo missing from storage',
};

export default async function ReprocessPage(props: QueryProps) {
  const { articles, total, page, pageSize } = await listArticles(await requireAdmin(), {}, await pageNumberOf(props));
  const inspected = await Promise.all(
    articles.map(async (article) => ({ article, ...(await inspectThumbnail(article)) })),
  );
  return (
    <>
      <ToolHeader title="Reprocess thumbnails">
        A ticked photo has its sizes made again. A ticked drawing, or a photo that is lost, gets a new drawing. Those
        that need repair are ticked for you.
      </ToolHeader>
      {articles.length === 0 ? (
        <Notice icon="camera" as="h2" title="No thumbnails here">
          Each article and tip has one.
        </Notice>
      ) : (
        <Form action={reprocessAction} draft={false} className="flex flex-wrap items-center gap-x-4">
          <button className="button button-small button-primary">Reprocess those ticked</button>
          <TickAll />
          <ul className="order-last mt-4 grid w-full grid-cols-2 gap-3 lg:grid-cols-4">
            {inspected.map(({ article, health }) => {
              const isBroken = health === 'partial' || health === 'lost';
              return (
                <li key={`${article.id}:${article.version}`} className="card overflow-hidden">
                  {isBroken ? (
                    <div className="panes aspect-16/9" />
                  ) : (
                    <ArticlePicture article={article} sizes="280px" className="aspect-16/9 w-full" />
                  )}
                  <div className="grow px-3 pt-2 font-semibold wrap-anywhere [&_span]:text-sm">
                    <Checkbox name="chosen" value={`${article.id}:${article.version}`} defaultChecked={isBroken}>
                      {article.title}
                    </Checkbox>
                  </div>
                  <p className="flex items-center justify-between gap-2 px-3 py-1 text-xs">
                    <span className={isBroken ? 'font-semibold text-brick' : 'text-muted'}>{NOTES[health]}</span>
                    <Link href={thumbnailPath(article)} className="link py-1.5">
                      Change<span className="sr-only"> the thumbnail of {article.title}</span>
                    </Link>
                  </p>
                </li>
              );
            })}
          </ul>
        </Form>
      )}
      <Pagination
        label="Pages"
        {...{ total, page, pageSize }}
        hrefOf={(number) => `${THUMBNAILS_ADMIN}?page=${number}`}
      />
    </>
  );
}
