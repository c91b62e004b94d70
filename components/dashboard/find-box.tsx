'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react';
import useSWR from 'swr';
import { QueryForm } from '#components/forms/query-form';
import { Icon } from '#components/ui/icon';
import { getJson } from '#lib/browser/get-json';
import { FIND_API, FIND_PAGE, type Hit, type HitGroup } from '#lib/domain/dashboard/found';

const PAUSE_MS = 120;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: 'nearest' });

/** `isCurrent` is false while the groups are those of an earlier text. */
function useFound(text: string) {
  const [asked, setAsked] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const read = async (q: string) => ({
    q,
    groups: await getJson<HitGroup[]>(`${FIND_API}?${new URLSearchParams({ q })}`),
  });
  const { data, error } = useSWR(asked && [FIND_API, asked], () => read(asked), {
    keepPreviousData: true,
    shouldRetryOnError: false,
    dedupingInterval: 0,
  });
  return { groups: (!error && asked && data?.groups) || [], isCurrent: data?.q === text, hasFailed: Boolean(error) };
}

/** Control-K or Command-K, from anywhere. */
function useShortcut() {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function focus(event: globalThis.KeyboardEvent) {
      if (event.key !== 'k' || !(event.metaKey || event.ctrlKey) || event.defaultPrevented) return;
      event.preventDefault();
      box.current?.focus();
      box.current?.select();
    }
    addEventListener('keydown', focus);
    return () => removeEventListener('keydown', focus);
  }, []);
  return box;
}

/** Lists what it finds as one types. Without script, or before the answer has come, Enter opens the page of results. */
export function FindBox() {
  const [router, id, box] = [useRouter(), useId(), useShortcut()];
  const [typed, setTyped] = useState('');
  const [isClosed, setIsClosed] = useState(false);
  const [marked, setMarked] = useState(0);
  const text = typed.trim();
  const { groups, isCurrent, hasFailed } = useFound(text);
  const all = { label: 'See all results', detail: '', href: `${FIND_PAGE}?${new URLSearchParams({ q: text })}` };
  const hits = [...groups.flatMap((group) => group.hits), all];
  const isOpen = text !== '' && !isClosed;
  const chosen = isOpen && isCurrent ? hits[marked] : undefined;
  const standing = hasFailed ? 'The search failed.' : isCurrent ? 'Nothing matches.' : 'Searching…';

  function reset() {
    setTyped('');
    box.current?.blur();
  }
  function open({ href }: Hit) {
    reset();
    // The browser marks the target of a fragment only when it follows the link itself.
    if (href.includes('#')) location.assign(href);
    else router.push(href);
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step && !isOpen) setIsClosed(false);
    else if (step) setMarked((marked + step + hits.length) % hits.length);
    else if (event.key === 'Enter' && chosen) open(chosen);
    else if (event.key === 'Escape' && isOpen) setIsClosed(true);
    else if (event.key === 'Escape') reset();
    else return;
    event.preventDefault();
  }
  const option = (hit: Hit) => (
    <div
      key={hit.href + hit.label}
      ref={hit === chosen ? reveal : undefined}
      id={`${id}-${hits.indexOf(hit)}`}
      role="option"
      aria-selected={hit === chosen}
      onClick={() => open(hit)}
      onMouseMove={() => setMarked(hits.indexOf(hit))}
      className="flex cursor-pointer scroll-my-8 items-baseline gap-x-3 rounded-md px-2.5 py-2 aria-selected:bg-sunken max-md:flex-col"
    >
      <span className="max-w-full shrink-0 truncate font-medium">{hit.label}</span>{' '}
      <span className="max-w-full truncate text-muted md:ml-auto">{hit.detail}</span>
    </div>
  );

  return (
    <QueryForm
      action={FIND_PAGE}
      onSubmit={reset}
      role="search"
      aria-label="Everything"
      className="relative max-md:order-2 max-md:w-full"
    >
      <Icon name="search" className="pointer-events-none absolute top-1/2 left-2.5 -translate-y-1/2 text-muted" />
      <input
        ref={box}
        name="q"
        value={typed}
        role="combobox"
        aria-label="Find anything"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={chosen && `${id}-${marked}`}
        aria-keyshortcuts="Control+K Meta+K"
        placeholder="Find anything"
        autoComplete="off"
        enterKeyHint="search"
        maxLength={200}
        onChange={({ target }) => {
          setTyped(target.value);
          setIsClosed(false);
          setMarked(0);
        }}
        onFocus={() => setIsClosed(false)}
        onBlur={() => setIsClosed(true)}
        onKeyDown={onKeyDown}
        className="input peer h-10 min-h-0 pl-8 md:h-9 md:text-sm"
      />
      <kbd
        aria-hidden
        className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 font-sans text-xs text-muted peer-focus:hidden max-md:hidden noscript:hidden"
      >
        Ctrl K
      </kbd>
      {isOpen && (
        <div
          onMouseDown={(event) => event.preventDefault()}
          className="absolute top-full z-30 mt-1 w-full overflow-hidden rounded-md border border-edge bg-surface text-sm shadow-panel md:w-136"
        >
          <p role="status" className={groups.length > 0 ? 'sr-only' : 'px-4 pt-3 text-muted'}>
            {groups.length > 0 ? `${hits.length - 1} found. Use the arrow keys.` : standing}
          </p>
          <div id={id} role="listbox" aria-label="Found" className="max-h-[70dvh] overflow-y-auto p-1.5">
            {groups.map(({ label, hits }) => (
              <div key={label} role="group" aria-label={label} className="mb-1">
                <p aria-hidden className="eyebrow px-2.5 py-1 text-[0.6875rem]">
                  {label}
                </p>
                {hits.map(option)}
              </div>
            ))}
            {option(all)}
          </div>
        </div>
      )}
    </QueryForm>
  );
}
