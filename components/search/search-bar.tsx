'use client';

import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { formQuery } from '#lib/browser/form-query';
import { noteInteraction, noteSubmission } from '#lib/browser/tracking';
import { useSearch, type ShowResults } from '#lib/browser/use-search';
import type { Offered } from '#lib/domain/places/harlem';
import type { ChipLink, Controls } from '#lib/domain/search/controls';
import { FilterChips } from './filter-chips';
import { FilterSelect } from './filter-select';
import type { SheetProps } from './filter-sheet';
import type { SuggestionProps } from './suggestion-list';

// Another page has a new bar, so what the visitor was doing is carried over to it.
let carried: { draft: string | null; focusId?: string } | undefined;

type Props = {
  controls: Controls;
  catalogue: Offered;
  chips?: ChipLink[];
  show?: ShowResults;
  /** More fields for the form. */
  children?: ReactNode;
};

/** A plain GET form, which with script also suggests words and applies each choice at once. */
export function SearchBar({ controls, catalogue, chips = [], show, children }: Props) {
  const { go, isLoading, failed } = useSearch(show);
  const [draft, setDraft] = useState(carried?.draft ?? null);
  const [picked, setPicked] = useState<Record<string, string>>({});
  const [suggesting, setSuggesting] = useState<HTMLInputElement | null>(null);
  // Loaded by hand, since a lazy component that fails to load would take the page with it.
  const [Suggestions, setSuggestions] = useState<ComponentType<SuggestionProps> | null>(null);
  const [Sheet, setSheet] = useState<ComponentType<SheetProps> | 'failed' | null>(null);
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (carried?.focusId) document.getElementById(carried.focusId)?.focus({ preventScroll: true });
    // The next render would wipe what was typed before the script came.
    const box = form.current?.elements.namedItem('q') as HTMLInputElement;
    if (box.value !== box.defaultValue) setDraft(box.value);
    // And a menu that was chosen from has applied nothing yet.
    if (form.current?.querySelector('option[selected]:not(:checked)')) form.current.requestSubmit();
  }, []);
  const sent = useRef('');
  useEffect(() => {
    carried = isLoading
      ? { draft: draft === sent.current ? null : draft, focusId: document.activeElement?.id }
      : undefined;
  });

  const fields = () => new URLSearchParams(form.current ? formQuery(form.current) : '');

  async function submit(query = fields()) {
    const words = (sent.current = query.get('q') ?? '');
    noteSubmission(words);
    setSuggesting(null);
    if (await go(`/search?${query}`)) setDraft((now) => (now === words ? null : now));
  }

  function choose(text: string) {
    const query = fields();
    query.set('q', text);
    setDraft(text);
    suggesting?.blur();
    void submit(query);
  }

  function apply(query: string) {
    setSheet(null);
    const [chosen, map] = [new URLSearchParams(query), fields().get('map')];
    if (map) chosen.set('map', map);
    void submit(chosen);
  }

  // A chip's address knows nothing of a search that is still on its way, so the chip waits for its new one.
  const waitingChips = useRef<string[]>([]);
  function remove(href: string) {
    const chip = isLoading && chips.find((each) => each.href === href);
    if (chip) waitingChips.current.push(chip.label);
    else void go(href);
  }
  useEffect(() => {
    if (isLoading) return;
    const [next, ...later] = failed ? [] : chips.filter(({ label }) => waitingChips.current.includes(label));
    waitingChips.current = later.map(({ label }) => label);
    if (next) void go(next.href);
  });

  function openSheet(event: { preventDefault(): void }) {
    event.preventDefault();
    import('./filter-sheet').then(
      (loaded) => setSheet(() => loaded.default),
      () => setSheet('failed'),
    );
  }

  return (
    <div id="search-form" aria-busy={isLoading}>
      <form
        ref={form}
        method="get"
        role="search"
        action="/search"
        onFocus={noteInteraction}
        onSubmit={(event) => {
          event.preventDefault();
          // The text box's keyboard would cover the results on a phone.
          document.getElementById('filter-submit')?.focus({ preventScroll: true });
          void submit();
        }}
      >
        <div className="relative flex gap-2">
          <input
            id="filter-q"
            type="search"
            name="q"
            aria-label="Search"
            aria-autocomplete="list"
            placeholder="Search by location, amenities, or keywords..."
            value={draft ?? controls.search.q ?? ''}
            maxLength={controls.maxLength}
            enterKeyHint="search"
            autoComplete="off"
            onFocus={() =>
              import('./suggestion-list').then(
                (loaded) => setSuggestions(() => loaded.default),
                () => null,
              )
            }
            onChange={({ target }) => (setDraft(target.value), setSuggesting(target))}
            onBlur={() => setSuggesting(null)}
            className="input min-h-12 min-w-0 border-ink text-ellipsis sm:px-4 sm:text-lg"
          />
          <button id="filter-submit" className="button button-primary max-sm:px-3.5 sm:px-7">
            <Icon name="search" className="text-lg" /> <span className="max-sm:sr-only">Search</span>
          </button>
          <Link
            id="filter-sheet"
            href={`/filters?${controls.query}${children ? '&map=1' : ''}`}
            rel="nofollow"
            aria-haspopup="dialog"
            onNavigate={openSheet}
            className="button relative bg-surface max-sm:px-3.5"
          >
            <Icon name="filters" className="text-lg" /> <span className="max-sm:sr-only">Filters</span>
            {controls.filterCount > 0 && (
              <span className="bullet absolute -top-1.5 -right-1.5 bg-ink text-paper">{controls.filterCount}</span>
            )}
          </Link>
          {Suggestions && suggesting && draft && (
            <Suggestions box={suggesting} text={draft} onChoose={choose} onClose={() => setSuggesting(null)} />
          )}
        </div>

        <div className="filter-row">
          {controls.menus.map((menu) => (
            <FilterSelect
              key={menu.name}
              id={`filter-${menu.name}`}
              menu={menu}
              aria-label={menu.label}
              // A choice that the browser put back after Back would be taken for a new one.
              autoComplete="off"
              value={(isLoading ? picked[menu.name] : undefined) ?? menu.value ?? ''}
              onChange={({ target }) => {
                setPicked({ ...(isLoading && picked), [menu.name]: target.value });
                void submit();
              }}
            />
          ))}
          <button className="button hidden noscript:inline-flex">Apply filters</button>
        </div>
        {[...controls.kept, ['from', controls.query]].map(([name, value]) => (
          <input key={name} type="hidden" {...{ name, value }} />
        ))}
        {children}
      </form>

      <FilterChips chips={chips} clearHref="/" go={remove} />
      {(failed ?? Sheet === 'failed') && (
        <p role="alert" className="mt-2 rounded-md border border-brick px-3 py-2 text-sm">
          The site cannot be reached, so these are still your earlier results. You may be offline.{' '}
          {failed && (
            <button type="button" onClick={() => go(failed)} className="link font-semibold">
              Try again
            </button>
          )}
        </p>
      )}
      {Sheet && Sheet !== 'failed' && (
        <Sheet {...{ controls, catalogue }} onApply={apply} onClose={() => setSheet(null)} />
      )}
    </div>
  );
}
