import type { Filters } from '#lib/domain/listings/filters';
import { holdNames, holdQuotesAndUnits, holdStreets } from './addresses';
import { takeAmounts } from './amounts';
import { hideBackground, setAsideBackground, whatTheyHave, whereTheyAre } from './background';
import { boundsOf } from './bounds';
import { clausesOf } from './clauses/clauses';
import { takeFacts } from './facts';
import { readFeatures } from './features';
import { isFiller } from './filler';
import { withHeadCount } from './head-count';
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

const hasPlace = ({ neighborhood, borough }: Filters) => Boolean(neighborhood ?? borough);
const readIn = (texts: string[], read: (sentence: Sentence) => Filters) =>
  texts.map((text) => withoutBlanks(read(new Sentence(text))));

/** Turns what a tenant typed into filters. Dates are counted from `today`. */
export function parseSearch(typed: string, today: string): Reading {
  const sentence = new Sentence(mendTypos(typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()));
  holdQuotesAndUnits(sentence);
  sentence.clauses = clausesOf(sentence.open);
  hideBackground(sentence);
  const [homes, spaces] = [whereTheyAre(sentence), whatTheyHave(sentence)];
  // Each reader comes before those that could mistake its words: the A/C train and Hell's Kitchen are no amenities.
  const facts = takeFacts(sentence);
  const trains = takeTrains(sentence);
  if (!trains.line?.length) trains.line = readIn(homes, takeTrains).find(({ line }) => line)?.line;
  const timing = takeTiming(sentence, today);
  const bounds = boundsOf(sentence, withHeadCount(sentence, takeAmounts(sentence)));
  holdStreets(sentence);
  const beforePlaces = sentence.open;
  let places = withoutBlanks(readPlaces(sentence));
  const afterPlaces = sentence.open;
  if (!hasPlace(places)) places = { ...places, ...readIn(homes, readPlaces).find(hasPlace) };
  const features = readFeatures(sentence);
  features.type ??= readIn(spaces, readFeatures).find(({ type }) => type)?.type;
  holdNames(sentence);
  const work = readWork(sentence, features, (at) => beforePlaces[at] !== afterPlaces[at]);

  const words = sentence.open.split(' ');
  const isBare = !sentence.open.includes(TAKEN) && words.length <= MOST_KEYWORDS && !words.some(isFiller);
  const q = heldText(sentence);
  setAsideBackground(sentence);
  setAsideTheRest(sentence);
  return {
    filters: withoutBlanks({ ...trains, ...timing, ...bounds, ...places, ...features, ...facts, ...work, q }),
    setAside: asidesOf(sentence),
    wishes: wishesOf(sentence),
    notes: [...new Set(sentence.notes)],
    isKeywords: isBare && q !== sentence.text && sentence.asides.every(({ isWish }) => isWish),
  };
}
