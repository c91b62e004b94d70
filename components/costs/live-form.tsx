'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState, useTransition, type ReactNode, type SyntheticEvent } from 'react';
import { formQuery } from '#lib/browser/form-query';

const TYPING_PAUSE_MS = 250;

type Props = { action: string; label: string; className?: string; children: ReactNode };

/** A plain GET form, which with script puts each change in the address and lets the server redraw the page. */
export function LiveForm({ action, label, className, children }: Props) {
  const router = useRouter();
  const query = useSearchParams().toString();
  const [isLoading, startLoading] = useTransition();
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);

  // An address that this form did not ask for, such as a link's, starts the fields afresh.
  const [shown, setShown] = useState({ query, asked: [] as string[], generation: 0 });
  if (shown.query !== query)
    setShown(
      shown.asked.includes(query) ? { ...shown, query } : { query, asked: [], generation: shown.generation + 1 },
    );

  function update(event: SyntheticEvent<HTMLFormElement>) {
    if (event.type === 'submit') event.preventDefault();
    const next = formQuery(event.currentTarget);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      setShown((current) => ({ ...current, asked: [...current.asked, next] }));
      startLoading(() => router.replace(`${action}?${next}`, { scroll: false }));
    }, TYPING_PAUSE_MS);
  }

  return (
    <form
      method="get"
      key={shown.generation}
      {...{ action, className }}
      aria-label={label}
      aria-busy={isLoading}
      onChange={update}
      onSubmit={update}
    >
      {children}
    </form>
  );
}
