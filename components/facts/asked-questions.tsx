'use client';

import { useRef } from 'react';
import { Icon } from '#components/ui/icon';
import { changeQuestions, currentQuestions, useQuestions, type Asked } from '#lib/browser/questions';
import { QUESTIONS } from '#lib/domain/facts/questions';

const about = (listingIds: string[], all: Asked[]) =>
  all
    .filter(({ listingId }) => listingIds.includes(listingId))
    .map((asked) => ({ ...asked, topics: asked.topics.filter((topic) => Object.hasOwn(QUESTIONS, topic)) }));

/** For `leadForm`: sends these spaces' questions, and forgets them once they have arrived. */
export function withQuestions(listingIds: string[]) {
  let sent: Asked[] = [];
  return {
    questions() {
      sent = about(listingIds, currentQuestions());
      return sent.length > 0 ? sent.map(({ listingId, topics }) => ({ listingId, topics })) : undefined;
    },
    forget() {
      for (const { listingId, topics } of sent)
        changeQuestions(listingId, (waiting) => waiting.filter((topic) => !topics.includes(topic)));
    },
  };
}

/** In a form, the questions that will go with it. */
export function AskedQuestions({ listingIds }: { listingIds: string[] }) {
  const spaces = about(listingIds, useQuestions());
  const group = useRef<HTMLDivElement>(null);
  return (
    // It stays when empty, to take the focus from the last button that goes.
    <div ref={group} tabIndex={-1} className="grid gap-2 text-sm outline-none empty:sr-only">
      {spaces.map(({ listingId, title, topics }) => {
        const heading = listingIds.length > 1 ? `Your questions about ${title}` : 'Your questions';
        return (
          <div key={listingId}>
            <p className="font-semibold">{heading}</p>
            <ul aria-label={heading} className="divide-y">
              {topics.map((topic) => (
                <li key={topic} className="flex items-center justify-between gap-2">
                  {QUESTIONS[topic]}
                  <button
                    type="button"
                    aria-label={`Remove the question: ${QUESTIONS[topic]}`}
                    onClick={() => {
                      changeQuestions(listingId, (all) => all.filter((other) => other !== topic));
                      group.current?.focus();
                    }}
                    className="grid size-11 shrink-0 place-items-center text-muted hover:text-accent"
                  >
                    <Icon name="close" />
                  </button>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
