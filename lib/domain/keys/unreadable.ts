import { plural } from '#lib/domain/format';

/** What cannot be read, in words. Null when there is nothing. */
export function unreadableText({
  identities,
  documents,
  secrets,
}: Record<'identities' | 'documents' | 'secrets', number>) {
  const parts = [
    identities > 0 && `the identity numbers of ${plural(identities, 'application')}`,
    documents > 0 && plural(documents, 'document'),
    secrets > 0 && `${plural(secrets, 'saved key')} of outside services`,
  ];
  return parts.filter(Boolean).join(' and ') || null;
}

export const CANNOT_BE_READ =
  'The key that encrypted them is not on this site, as after a restore without the recovery phrase. Whoever runs the site can bring it back with that phrase.';
