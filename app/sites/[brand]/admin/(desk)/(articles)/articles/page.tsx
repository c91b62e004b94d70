import { ListFilter } from '#components/admin/list-filter';
import { ListSearch } from '#components/admin/list-search';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { ArticleTable } from '#components/articles/admin/article-table';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { listHref } from '#lib/domain/admin/pages';
import * as paths from '#lib/domain/articles/admin-paths';
import { KINDS, STATE_LABELS, type Kind, type State } from '#lib/domain/articles/article';
import { wordsIn } from '#lib/domain/site/filtered-pages';
import { requireAdmin } from '#lib/server/admin/session';
import { listArticles } from '#lib/server/articles/admin-queries';
import { pageNumberOf, queryOf, type QueryProps } from '../../../../page-props';

export const metadata = { title: 'Articles and tips' };

const STATES = Object.keys(STATE_LABELS) as State[];
const KIND_NAMES = Object.keys(KINDS) as Kind[];
const SECTIONS = { article: KINDS.article.name, tip: KINDS.tip.name };
const TOOLS = {
  'Article generator': paths.GENERATORS.article,
  'Tips generator': paths.GENERATORS.tip,
  'Edit tags': paths.TAGS_ADMIN,
  'Clean up formatting': paths.CLEAN_UP_ADMIN,
  'Reprocess thumbnails': paths.THUMBNAILS_ADMIN,
};

export default async function ArticlesPage(props: QueryProps) {
  const admin = await requireAdmin();
  const query = await queryOf(props);
  const words = wordsIn(query);
  const state = STATES.find((name) => name === query.get('state'));
  const kind = KIND_NAMES.find((name) => name === query.get('kind'));
  const { articles, counts, all, ...paging } = await listArticles(
    admin,
    { words, state, kind },
    await pageNumberOf(props),
  );
  const hrefWith = (changes: Parameters<typeof listHref>[2]) => listHref(paths.ARTICLES_ADMIN, query, changes);

  const newLinks = KIND_NAMES.toReversed().map((name) => (
    <Link
      key={name}
      href={`${paths.ARTICLES_ADMIN}/new?kind=${name}`}
      className={`button button-small ${name === 'article' ? 'button-primary' : ''}`}
    >
      <Icon name="plus" /> New {name}
    </Link>
  ));
  return (
    <>
      <PageHeader title="Articles and tips" actions={newLinks} />
      <nav aria-label="Tools" className="-mt-2 mb-3 flex flex-wrap gap-x-5 text-sm font-semibold">
        {Object.entries(TOOLS).map(([label, href]) => (
          <Link key={href} href={href} className="link py-1.5">
            {label}
          </Link>
        ))}
      </nav>
      <Tabs
        label="States"
        tabs={[undefined, ...STATES].map((name) => ({
          label: name ? STATE_LABELS[name] : 'All',
          href: hrefWith({ state: name ?? null }),
          isCurrent: name === state,
          count: name ? (counts[name] ?? 0) : all,
        }))}
      />
      <ListSearch path={paths.ARTICLES_ADMIN} label="Title, address or tag" text={words ?? ''} keep={{ state }}>
        <ListFilter name="kind" label="Section" any="Both sections" choices={SECTIONS} value={kind} />
      </ListSearch>
      <ArticleTable articles={articles} hrefOf={paths.editorPath} />
      {articles.length === 0 && (
        <Notice icon="notepad" as="h2" title={query.size > 0 ? 'Nothing matches' : 'Nothing is written yet'}>
          Write an article or a tip, or start one with a generator.
        </Notice>
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => hrefWith({ page })} />
    </>
  );
}
