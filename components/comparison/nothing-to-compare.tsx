'use client';

import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { savedList } from '#lib/browser/saved-list';
import { useSite } from '#lib/browser/site-context';
import { comparisonUrl } from '#lib/domain/comparison/share-link';
import { plural } from '#lib/domain/format';

/** Only the browser knows what is on its list. */
export function NothingToCompare() {
  const hasList = useSite().live.notepad_enabled;
  const ids = savedList.useValue().flatMap(({ id, isGone }) => (isGone || !hasList ? [] : id));
  const way = (
    <Link href={ids.length > 0 ? comparisonUrl(ids) : '/#properties'} className="button button-primary">
      {ids.length > 0 ? `Compare my ${plural(ids.length, 'saved space')}` : 'Browse spaces'}
    </Link>
  );
  return (
    <Notice as="h2" icon="notepad" title="No spaces to compare here" actions={way}>
      {hasList
        ? 'Choose Add to List on the spaces that you like, then open My List and choose Compare and share.'
        : 'This page shows the spaces of a link that someone shared with you.'}
    </Notice>
  );
}
