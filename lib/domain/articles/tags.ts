import { Refusal } from '#lib/domain/refusal';

export const MAX_TAGS = 12;
export const MAX_TAG_LENGTH = 40;

export const oneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

export const tagIn = (query: URLSearchParams) =>
  oneLine((query.get('tag') ?? '').slice(0, MAX_TAG_LENGTH)) || undefined;

/** Tags typed with commas between them. Of two that differ only in case, the first is kept. */
export function readTags(typed: string) {
  const field = 'tags';
  const names = typed.split(',').map(oneLine).filter(Boolean);
  const tags = names.filter(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
  );
  if (tags.length > MAX_TAGS) throw new Refusal(`Use at most ${MAX_TAGS} tags.`, { field });
  if (tags.some((tag) => tag.length > MAX_TAG_LENGTH)) {
    throw new Refusal(`A tag has at most ${MAX_TAG_LENGTH} characters. Put commas between tags.`, { field });
  }
  return tags;
}
