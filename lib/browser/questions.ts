import { useEffect } from 'react';
import type { Topic } from '#lib/domain/facts/questions';
import { readStored, writeStored } from './storage';
import { createStore } from './store';

const KEY = 'col_questions_v1';
const MOST_SPACES = 100;

export type Asked = { listingId: string; title: string; topics: Topic[] };

const store = createStore<Asked[]>([]);

/** Where storage is denied or full, the questions last as long as the page. */
let isStored = true;

function load() {
  const stored = readStored('localStorage', KEY);
  if (isStored) store.set(Array.isArray(stored) ? stored.filter((entry) => Array.isArray(entry?.topics)) : []);
  return store.get();
}

/** Starts from what is stored, which another tab may have changed. */
export function changeQuestions(listingId: string, change: (topics: Topic[]) => Topic[], title = '') {
  const all = load();
  const own = all.find((entry) => entry.listingId === listingId) ?? { listingId, title, topics: [] };
  const topics = [...new Set(change(own.topics))];
  const others = all.filter((entry) => entry !== own);
  store.set([...others, ...(topics.length > 0 ? [{ ...own, topics }] : [])].slice(-MOST_SPACES));
  isStored = writeStored('localStorage', KEY, store.get());
}

export const currentQuestions = store.get;

/** The questions that wait to be sent, for each space that has any. */
export function useQuestions() {
  useEffect(() => {
    const reload = () => void load();
    reload();
    const listening = new AbortController();
    for (const event of ['storage', 'pageshow']) window.addEventListener(event, reload, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return store.useValue();
}
