'use client';

import { changeQuestions, useQuestions } from '#lib/browser/questions';
import type { Topic } from '#lib/domain/facts/questions';

type Props = { listingId: string; title: string; topic: Topic; label: string };

export function AskButton({ listingId, title, topic, label }: Props) {
  const isAsked = useQuestions().some((asked) => asked.listingId === listingId && asked.topics.includes(topic));
  const toggle = (topics: Topic[]) => (isAsked ? topics.filter((other) => other !== topic) : [...topics, topic]);
  const word = isAsked ? 'Added' : 'Ask';
  return (
    <button
      type="button"
      aria-pressed={isAsked}
      aria-label={`${word}: ${label}`}
      onClick={() => changeQuestions(listingId, toggle, title)}
      className="absolute top-3 right-0 min-h-9 w-18 rounded-full border text-sm text-ink font-semibold hover:border-ink aria-pressed:bg-ink aria-pressed:text-paper noscript:hidden print:hidden"
    >
      {word}
    </button>
  );
}
