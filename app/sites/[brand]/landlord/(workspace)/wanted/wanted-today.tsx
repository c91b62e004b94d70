import { PageSection } from '#components/admin/page-section';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { Tag } from '#components/ui/tag';
import { searchLabel } from '#lib/domain/alerts/saved-search';
import { plural } from '#lib/domain/format';
import { titleOf } from '#lib/domain/listings/wording';
import { gapText } from '#lib/domain/wanted/gap';
import { LANDLORD_WANTED_PAGE } from '#lib/domain/wanted/pages';
import type { Member } from '#lib/server/landlords/current-member';
import { readBoard } from '#lib/server/wanted/queries';

const SHOWN = 3;

export async function WantedToday({ member }: { member: Member }) {
  const { counts, posts } = await readBoard(member, 'open', 1, SHOWN);
  if (posts.length === 0) return null;
  return (
    <PageSection
      title="Space wanted"
      note={`${plural(counts.open, 'post is', 'posts are')} close to one of your spaces.`}
    >
      <ul className="divide-y rounded-md border bg-surface">
        {posts.map(({ id, filters, isSample, offers, spaces: [closest] }) => (
          <li key={id}>
            <Link
              href={`${LANDLORD_WANTED_PAGE}#post-${id}`}
              className="flex items-center gap-4 px-4 py-3 hover:bg-paper"
            >
              <span className="min-w-0 flex-1 wrap-anywhere">
                <span className="block font-semibold">
                  {searchLabel(filters)} {isSample && <Tag>Sample</Tag>}
                </span>{' '}
                <span className="block text-sm text-muted">
                  {offers.length > 0
                    ? 'The leasing desk sent your offer back'
                    : closest && `${titleOf(closest.listing)}: ${gapText(filters, closest.listing, closest.missed)}`}
                </span>
              </span>
              <Icon name="chevron-right" className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </PageSection>
  );
}
