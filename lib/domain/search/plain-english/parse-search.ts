import type { Filters } from '#lib/domain/listings/filters';
import { holdNames, holdQuotesAndUnits, holdStreets } from './addresses';
import { takeAmounts } from './amounts';
import { setAsideBackground } from './background';
import { boundsOf } from './bounds';
import { takeFacts } from './facts';
import { readFeatures } from './features';
import { isFiller } from './filler';
import { asidesOf, heldText, setAsideTheRest, wishesOf } from './leftovers';
import { readPlaces } from './places';
import { Sentence, TAKEN } from './sentence';
import { takeTiming } from './timing';
import { takeTrains } from './trains';
import { mendTypos } from './typos';
import { readWork } from './work';

export type Reading = {
  /** Its `q` is what a listing must contain: quoted text, addresses and the names of buildings. */
  filters: Filters;
  /** What set no limit, as it was typed. */
  setAside: string[];
  /** Those of its words that put a listing first. */
  wishes: string[];
  /** Sentences for the visitor on what was widened or left out. An ordinary search has none. */
  notes: string[];
  /** A few bare words, such as 'exposed brick'. They are searched for whole, if any listing has them all. */
  isKeywords: boolean;
};

const MOST_KEYWORDS = 6;

const withoutBlanks = (filters: Filters): Filters =>
  Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined && String(value) !== ''));

/** Turns what a tenant typed into filters. Dates are counted from `today`. */
export function parseSearch(typed: string, today: string): Reading {
  const sentence = new Sentence(mendTypos(typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()));
  holdQuotesAndUnits(sentence);
  const whereTheyAre = setAsideBackground(sentence);
  // Each reader comes before those that could mistake its words: the A/C train and Hell's Kitchen are no amenities.
  const facts = takeFacts(sentence);
  const trains = takeTrains(sentence);
  const timing = takeTiming(sentence, today);
  const bounds = boundsOf(sentence, takeAmounts(sentence));
  holdStreets(sentence);
  const beforePlaces = sentence.open;
  let places = withoutBlanks(readPlaces(sentence));
  const afterPlaces = sentence.open;
  if (!places.neighborhood && !places.borough && whereTheyAre[0])
    places = {
      ...places,
      ...withoutBlanks(readPlaces(new Sentence(whereTheyAre[0].replace(/.*\b(?:in|of|near) /i, '')))),
    };
  const features = readFeatures(sentence);
  holdNames(sentence);
  const work = readWork(sentence, features, (at) => beforePlaces[at] !== afterPlaces[at]);

  const words = sentence.open.split(' ');
  const isBare = !sentence.open.includes(TAKEN) && words.length <= MOST_KEYWORDS && !words.some(isFiller);
  const q = heldText(sentence);
  setAsideTheRest(sentence);
  return {
    filters: withoutBlanks({ ...trains, ...timing, ...bounds, ...places, ...features, ...facts, ...work, q }),
    setAside: asidesOf(sentence),
    wishes: wishesOf(sentence),
    notes: [...new Set(sentence.notes)],
    isKeywords: isBare && q !== sentence.text && sentence.asides.every(({ isWish }) => isWish),
  };
}
