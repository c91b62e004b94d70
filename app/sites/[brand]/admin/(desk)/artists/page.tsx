import { AdminTable, type Column } from '#components/admin/admin-table';
import { ListSearch } from '#components/admin/list-search';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { Tag } from '#components/ui/tag';
import { listHref } from '#lib/domain/admin/pages';
import { artistPlace, DISCIPLINES } from '#lib/domain/artists/artist';
import { ARTIST_STATUSES, reviewPath, reviewUrl, type ArtistStatus } from '#lib/domain/artists/review';
import type { ArtistEntry } from '#lib/domain/artists/shapes';
import { requireAdmin } from '#lib/server/admin/session';
import { listArtists } from '#lib/server/artists/read-artist';
import { pageNumberOf, queryOf, searchTextOf, type QueryProps } from '../../../page-props';

export const metadata = { title: 'Artists' };

const PATH = '/admin/artists';
const STATUSES = Object.keys(ARTIST_STATUSES) as ArtistStatus[];

const COLUMNS: Column<ArtistEntry>[] = [
  {
    heading: 'Artist',
    cell: ({ id, name, cover, isSample }) => (
      <Link href={reviewPath(id)} className="flex items-center gap-3 font-semibold wrap-anywhere hover:text-accent">
        {cover && (
          <img
            src={reviewUrl(cover)}
            alt=""
            loading="lazy"
            className="h-10 w-14 shrink-0 rounded-sm bg-mat object-cover"
          />
        )}
        <span>
          {name} {isSample && <Tag>SAMPLE</Tag>}
        </span>
      </Link>
    ),
  },
  { heading: 'Discipline', cell: ({ discipline }) => DISCIPLINES[discipline] },
  { heading: 'Neighborhood', isMinor: true, cell: artistPlace },
  { heading: 'Email', isMinor: true, cell: ({ email }) => email },
  { heading: 'Received', isMinor: true, cell: ({ createdAt }) => <Moment at={createdAt} /> },
];

export default async function AdminArtistsPage(props: QueryProps) {
  const { database } = await requireAdmin();
  const query = await queryOf(props);
  const status = STATUSES.find((name) => name === query.get('status')) ?? 'pending';
  const words = searchTextOf(query);
  const { artists, counts, ...paging } = await listArtists(database, status, words, await pageNumberOf(props));
  const tabs = STATUSES.map((name) => ({
    label: ARTIST_STATUSES[name],
    href: listHref(PATH, query, { status: name }),
    isCurrent: name === status,
    count: counts[name] ?? 0,
  }));
  return (
    <>
      <PageHeader title="Artists">A profile and its pictures stay private until you approve it.</PageHeader>
      <Tabs label="Status" tabs={tabs} />
      <ListSearch path={PATH} label="Name or email" text={words} keep={{ status }} />
      <AdminTable label="Artists" rows={artists} columns={COLUMNS} keyOf={({ id }) => id} />
      {artists.length === 0 && (
        <Notice as="h2" icon="team" title={`No ${ARTIST_STATUSES[status].toLowerCase()} profiles`}>
          {words
            ? 'Try fewer words, or another tab.'
            : 'Artists send their profiles from the directory’s “Add your profile” page.'}
        </Notice>
      )}
      <Pagination label="Pages" {...paging} hrefOf={(page) => listHref(PATH, query, { page })} />
    </>
  );
}
