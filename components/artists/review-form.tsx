'use client';

import clsx from 'clsx';
import { useState } from 'react';
import { Form } from '#components/forms/form';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea } from '#components/ui/field';
import { uploadWorks, type DraftWork } from '#lib/browser/portfolio-drafts';
import { ARTIST_LIMITS } from '#lib/domain/artists/artist-form';
import { DECISIONS, reviewUrl } from '#lib/domain/artists/review';
import type { ReviewedArtist } from '#lib/domain/artists/shapes';
import type { FormAction } from '#lib/domain/forms/outcome';
import { PortfolioField } from './portfolio-field';
import { ContactFields, ProfileFields } from './profile-fields';

/** One form, so that a decision saves the edits with it. */
export function ReviewForm({ artist, save }: { artist: ReviewedArtist; save: FormAction }) {
  const { id, version, status, contact, isSample } = artist;
  const stored = artist.portfolio.map((work) => ({ url: reviewUrl(work), caption: work.caption }));
  const [works, setWorks] = useState<DraftWork[]>(stored);

  async function uploadAndSave(form: FormData) {
    // By address, since a draft may be older than the stored order.
    const placeOf = (index: number) => stored.findIndex(({ url }) => url === works[index]?.url);
    const sent = (await uploadWorks(works)).map((work, index) => ({ ...work, kept: placeOf(index) }));
    form.set('works', JSON.stringify(sent));
    return save(form);
  }

  return (
    <Form
      action={uploadAndSave}
      fields={{ id, version }}
      className="grid grid-cols-1 items-start gap-x-8 gap-y-6 xl:grid-cols-2"
    >
      <PortfolioField works={works} onChange={setWorks} />
      <div className="grid grid-cols-1 gap-4">
        <ProfileFields artist={artist} />
        {contact && <ContactFields contact={contact} />}
        {contact?.isPublic ? (
          <Checkbox name="showContact" defaultChecked>
            Show these on the profile, as the artist chose. Once hidden, they cannot be shown again.
          </Checkbox>
        ) : (
          <p className="text-sm text-muted">
            The profile shows no contact details. Only the artist can choose to show them.
          </p>
        )}
        {!isSample && (
          <TextArea
            label="Note for the mail that tells the artist your decision"
            name="note"
            data-sent-by="decision"
            rows={2}
            isOptional
            maxLength={ARTIST_LIMITS.note}
          />
        )}
        <div className="flex flex-wrap gap-2">
          {/* First, so that Enter in a field decides nothing. */}
          <button className="button">Save changes</button>
          {Object.entries(DECISIONS[status]).map(([next, label]) => (
            <button
              key={next}
              name="decision"
              value={next}
              className={clsx('button', next === 'published' && 'button-primary')}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </Form>
  );
}
