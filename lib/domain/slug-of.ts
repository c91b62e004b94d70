import { transliterate } from 'transliteration';
import { latinSlug } from './articles/slug';

/** A page's address from a name in any script: 'Søn' gives 'son', and '王小明' 'wang-xiao-ming'. Too large for browsers. */
export const slugOf = (text: string, maxLength?: number) =>
  latinSlug(transliterate(text.normalize('NFC').replace(/\p{S}/gu, ' ')), maxLength);
