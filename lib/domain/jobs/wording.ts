const KIND_LABELS: Record<string, string> = {
  photo: 'Photos',
  geocode: 'Map positions',
  import: 'Imports',
  'read-facts': 'Reading facts from descriptions',
  'match-posts': 'Matching spaces to tenants’ posts',
  bulletins: 'Alerts and digests',
  checkout: 'Application payments',
  'ask-contacts': 'Requests to confirm listings',
  'discard-document': 'Erasing documents',
  'erase-files': 'Erasing a person’s files',
  'seal-document': 'Encrypting documents',
};

/** A kind of job or a mail template in words: 'city-records' is 'City records'. */
export const jobLabel = (name: string) =>
  KIND_LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** What one job is about, where its facts say. */
export function jobSubject(payload: unknown) {
  const { template, url, address, file } = (payload ?? {}) as Record<string, unknown>;
  if (typeof template === 'string') return jobLabel(template);
  return [url, address, file].find((fact) => typeof fact === 'string');
}
