import { generateMnemonic, validateMnemonic } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english.js';
import { Refusal } from '#lib/domain/refusal';
import { lockOf } from '#lib/gateways/encryption';
import { changeKeyring, siteSecrets, storedRings } from './keyring';
import { openRing, type Ring } from './ring';

const WORDS = 12;
const BITS = 128;

/** The phrase in the one form that opens anything. Case, numbering and punctuation do not count. */
export function readPhrase(typed: string) {
  const words = typed.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (words.length !== WORDS) throw new Refusal(`A recovery phrase has ${WORDS} words, and this has ${words.length}.`);
  const unknown = words.findIndex((word) => !wordlist.includes(word));
  if (unknown >= 0) throw new Refusal(`Word ${unknown + 1} of the recovery phrase is mistyped.`);
  if (!validateMnemonic(words.join(' '), wordlist))
    throw new Refusal('A word of the recovery phrase is wrong, or out of its place.');
  return words.join(' ');
}

function withNewPhrase(ring: Ring): Ring {
  const phrase = generateMnemonic(wordlist, BITS);
  return { ...ring, phraseLocks: [lockOf(phrase)], ungivenPhrase: phrase };
}

/** The current ring, with a phrase made for it if it had none. */
export const keyringWithPhrase = () =>
  changeKeyring((ring) => (ring.phraseLocks.length > 0 ? ring : withNewPhrase(ring)));

/** Makes a phrase that takes the place of all earlier ones, in later backups. */
export const replacePhrase = () => changeKeyring(withNewPhrase);

/** 'locked' is when the site's secret does not open its ring. It changes nothing. */
export async function phraseState() {
  const current = (await storedRings()).find((row) => row.is_current);
  if (!current) return 'no-ring';
  const ring = openRing(current, siteSecrets());
  if (!ring) return 'locked';
  return ring.phraseLocks.length === 0 || ring.ungivenPhrase ? 'ungiven' : 'given';
}

/** Once the owner has these words. */
export const forgetPhrase = (words: string) =>
  changeKeyring((ring) => (ring.ungivenPhrase === words ? { ...ring, ungivenPhrase: null } : ring));

/** Passes the phrase to `show`, and only then forgets the words. False when the owner was given them earlier. */
export async function givePhrase(show: (phrase: string) => void | Promise<void>) {
  const { ungivenPhrase } = await keyringWithPhrase();
  if (!ungivenPhrase) return false;
  await show(ungivenPhrase);
  await forgetPhrase(ungivenPhrase);
  return true;
}
