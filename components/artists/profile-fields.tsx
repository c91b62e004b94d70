import { Choice, NEIGHBORHOOD_CHOICES } from '#components/records/records-form';
import { TextArea, TextField } from '#components/ui/field';
import { DISCIPLINES, ELSEWHERE } from '#lib/domain/artists/artist';
import { ARTIST_LIMITS } from '#lib/domain/artists/artist-form';
import type { Artist, ArtistContact } from '#lib/domain/artists/shapes';
import { LIMITS } from '#lib/domain/inquiries/form';

/** Shared by the artist's form and the admin's. */
export function ProfileFields({ artist }: { artist?: Omit<Artist, 'slug' | 'portfolio'> }) {
  return (
    <>
      <TextField label="Artist or studio name" name="name" maxLength={LIMITS.name} defaultValue={artist?.name} />
      <div className="grid gap-4 sm:grid-cols-2">
        <Choice
          label="Discipline"
          name="discipline"
          blank="Select..."
          chosen={artist?.discipline}
          choices={Object.entries(DISCIPLINES)}
        />
        <Choice
          label="Neighborhood"
          name="neighborhood"
          blank={ELSEWHERE}
          chosen={artist?.neighborhoodSlug ?? undefined}
          choices={NEIGHBORHOOD_CHOICES}
        />
      </div>
      <TextArea label="About the work" name="bio" rows={7} maxLength={ARTIST_LIMITS.bio} defaultValue={artist?.bio} />
      <TextField
        label="Website or social page"
        name="link"
        inputMode="url"
        autoCapitalize="none"
        isOptional
        defaultValue={artist?.website ?? ''}
      />
    </>
  );
}

export function ContactFields({ contact }: { contact?: ArtistContact }) {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete={contact ? 'off' : 'email'}
        defaultValue={contact?.email}
      />
      <TextField
        label="Phone"
        name="phone"
        type="tel"
        autoComplete={contact ? 'off' : 'tel'}
        isOptional
        defaultValue={contact?.phone ?? ''}
      />
    </div>
  );
}
