import { notFound } from 'next/navigation';
import { Moment } from '#components/admin/moment';
import { PageHeader } from '#components/admin/page-header';
import { ReviewForm } from '#components/artists/review-form';
import { ActionButton } from '#components/forms/action-button';
import { artistPath } from '#lib/domain/artists/artist';
import { ARTIST_STATUSES } from '#lib/domain/artists/review';
import { requireAdmin } from '#lib/server/admin/session';
import { readArtist } from '#lib/server/artists/read-artist';
import { deleteArtistAction, saveArtistAction } from '../actions';

export const metadata = { title: 'Review an artist' };

export default async function ReviewArtistPage({ params }: { params: Promise<{ id: string }> }) {
  const { database } = await requireAdmin();
  const artist = (await readArtist(database, (await params).id)) ?? notFound();
  const { id, version, name, slug, status } = artist;
  const actions = (
    <>
      {status === 'published' && slug && (
        <a href={artistPath(slug)} target="_blank" className="button button-small">
          View on the site
        </a>
      )}
      <ActionButton
        action={deleteArtistAction}
        fields={{ id, version }}
        confirm={`Delete ${name}’s profile, pictures and contact details for good? No mail is sent.`}
      >
        Delete
      </ActionButton>
    </>
  );
  return (
    <>
      <PageHeader title={name} back={{ href: `/admin/artists?status=${status}`, label: 'Artists' }} actions={actions}>
        <strong className="text-ink">{ARTIST_STATUSES[status]}.</strong>{' '}
        {artist.isSample ? 'A fictional sample, added' : 'Sent with consent to publish on'}{' '}
        <Moment at={artist.createdAt} />.
      </PageHeader>
      <ReviewForm key={version} artist={artist} save={saveArtistAction} />
    </>
  );
}
