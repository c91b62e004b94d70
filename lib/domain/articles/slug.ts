export const MAX_SLUG_LENGTH = 120;

export const isSlug = (text: string) => text.length <= MAX_SLUG_LENGTH && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);

/** 'Café rents: what’s next?' gives 'cafe-rents-whats-next'. Text with no Latin letter or digit gives ''. */
export const latinSlug = (text: string, maxLength = MAX_SLUG_LENGTH) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, maxLength)
    .replace(/^-|-$/g, '');
