'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, useTransition, type ChangeEvent, type ReactNode, type SubmitEvent } from 'react';
import { formQuery } from '#lib/browser/form-query';
import { noteInteraction, noteSubmission } from '#lib/browser/tracking';

// The results arrive with a new form, so what the visitor was doing is carried over to it.
let resume: { focusId?: string; openId?: string; draft?: string; rowScroll: number; top: number } | undefined;

/** A plain GET form, which with script also applies each choice at once and without a reload. */
export function SearchForm({ children }: { children: ReactNode }) {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [isLoading, startLoading] = useTransition();

  useEffect(() => {
    if (!resume || isLoading || !form.current) return;
    if (resume.openId) document.getElementById(resume.openId)?.setAttribute('open', '');
    const box = form.current.elements.namedItem('q');
    if (resume.draft !== undefined && box instanceof HTMLInputElement) box.value = resume.draft;
    if (resume.focusId) document.getElementById(resume.focusId)?.focus({ preventScroll: true });
    form.current.querySelector('[data-filter-row]')?.scrollTo({ left: resume.rowScroll });
    // The form stays where it was on screen, even when the page above it changed.
    window.scrollBy({ top: form.current.getBoundingClientRect().top - resume.top, behavior: 'instant' });
    resume = undefined;
  }, [isLoading]);

  function go(current: HTMLFormElement, focusId?: string) {
    const params = new URLSearchParams(formQuery(current));
    noteSubmission(params.get('q') ?? '');
    resume = {
      focusId,
      openId: current.querySelector('details[open]')?.id,
      rowScroll: current.querySelector('[data-filter-row]')?.scrollLeft ?? 0,
      top: current.getBoundingClientRect().top,
    };
    startLoading(() => router.push(`/search?${params}`, { scroll: false }));
  }

  function onChange({ target, currentTarget }: ChangeEvent<HTMLFormElement, HTMLElement>) {
    if (target instanceof HTMLInputElement && target.id === 'filter-q') {
      resume &&= { ...resume, draft: target.value, focusId: target.id };
      return;
    }
    const neighborhood = currentTarget.elements.namedItem('neighborhood');
    if (target.id === 'filter-borough' && neighborhood instanceof HTMLSelectElement) neighborhood.value = '';
    go(currentTarget, target.id);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    // Not the text box, whose keyboard would cover the results on a phone.
    go(event.currentTarget, 'filter-submit');
  }

  return (
    <form
      method="get"
      ref={form}
      id="search-form"
      role="search"
      action="/search"
      aria-busy={isLoading}
      onFocus={noteInteraction}
      onChange={onChange}
      onSubmit={onSubmit}
    >
      {children}
    </form>
  );
}
