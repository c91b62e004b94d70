'use client';

import { useState } from 'react';
import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { leadForm } from '#lib/browser/lead-form';
import { uploadWorks, type DraftWork } from '#lib/browser/portfolio-drafts';
import { submissionOf } from '#lib/domain/artists/artist-form';
import { PortfolioField } from './portfolio-field';
import { ContactFields, ProfileFields } from './profile-fields';

const schema = submissionOf({});

function Sent() {
  const action = (
    <Link href="/artists" className="button button-ink">
      Browse the directory
    </Link>
  );
  return (
    <div ref={(element) => element?.focus()} tabIndex={-1} className="self-start outline-none">
      <Notice as="h2" icon="check" title="Thank you. We have your profile." actions={action}>
        Nothing is public yet. We will write to you once we have looked at it.
      </Notice>
    </div>
  );
}

export function ArtistSubmitForm() {
  const [works, setWorks] = useState<DraftWork[]>([]);
  const [progress, setProgress] = useState<string | null>(null);
  const [isSent, setIsSent] = useState(false);

  async function attach(id: string) {
    try {
      return {
        id,
        works: await uploadWorks(works, (number) => setProgress(`Sending picture ${number} of ${works.length}...`)),
      };
    } finally {
      setProgress(null);
    }
  }
  const form = leadForm({
    url: '/api/artists',
    schema,
    extra: (sent) => ({ showContact: sent.has('showContact'), works }),
    files: works.flatMap(({ file }) => file ?? []),
    attach,
    failure: 'Failed to send your profile. What you entered is still here, so please try again.',
  });

  if (isSent) return <Sent />;
  return (
    <Form {...form} onDone={() => setIsSent(true)} className="grid grid-cols-1 gap-4 noscript:hidden">
      <h2 className="title-group">Your profile</h2>
      <ProfileFields />
      <h2 className="title-group mt-4">Your work</h2>
      <PortfolioField works={works} onChange={setWorks} />
      <h2 className="title-group mt-4">How we reach you</h2>
      <ContactFields />
      <Honeypot name="website" />
      <div className="grid gap-2">
        <Checkbox name="showContact">Show my email and phone on my profile (optional)</Checkbox>
        <Checkbox name="consent">
          This work is mine, and I agree to have this profile and its pictures published on this site.
        </Checkbox>
      </div>
      <SubmitButton pending={progress ?? 'Sending...'} className="button button-primary sm:justify-self-start">
        Send for review
      </SubmitButton>
    </Form>
  );
}
