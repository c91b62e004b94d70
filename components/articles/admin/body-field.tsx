'use client';

import clsx from 'clsx';
import { useDeferredValue, useId, useState } from 'react';
import { useField } from '#components/ui/form-state';
import { fillBlanks, type Blanks } from '#lib/domain/brand/blanks';
import { plural } from '#lib/domain/format';
import { Markdown } from '../markdown';

const VIEWS = ['Write', 'Preview'] as const;
const EXAMPLES = ['## Heading', '**bold**', '*italic*', '- bullet', '1. step', '[words](/map)', '> quote'];
const PANE = 'h-[max(24rem,calc(100dvh-27rem))]';

/** The text in Markdown, and a preview by the renderer that the site uses. */
export function BodyField({ initial, blanks = {} }: { initial: string; blanks?: Blanks }) {
  const id = useId();
  const [text, setText] = useState(initial);
  const [view, setView] = useState<(typeof VIEWS)[number]>('Write');
  const { control, message } = useField('body');
  const settled = useDeferredValue(text);
  const names = Object.keys(blanks)
    .map((name) => `{${name}}`)
    .join(', ');
  return (
    <div>
      <div className="mb-1 flex items-end justify-between gap-3">
        <label htmlFor={id} className="text-sm font-semibold">
          Text
        </label>
        <div className="flex gap-1">
          {VIEWS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === view}
              onClick={() => setView(name)}
              className={clsx('button button-small', name === view ? 'button-ink' : 'border-transparent')}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <textarea
        id={id}
        {...control}
        defaultValue={initial}
        onChange={({ target }) => setText(target.value)}
        className={clsx('input leading-relaxed', PANE, view === 'Write' ? 'block' : 'hidden')}
      />
      {message}
      {view === 'Preview' && (
        <div
          role="region"
          aria-label="Preview"
          tabIndex={0}
          className={`${PANE} overflow-y-auto rounded-md border p-4`}
        >
          <Markdown>{fillBlanks(settled, blanks).trim() || '*Nothing is written yet.*'}</Markdown>
        </div>
      )}
      <p className="mt-1.5 flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
        {EXAMPLES.map((example) => (
          <code key={example}>{example}</code>
        ))}
        <span className="ml-auto">{plural(settled.match(/\S+/g)?.length ?? 0, 'word')}</span>
      </p>
      {names && (
        <p className="mt-1.5 text-xs text-muted">
          The site fills in {names} from your settings, and keeps them up to date.
        </p>
      )}
    </div>
  );
}
