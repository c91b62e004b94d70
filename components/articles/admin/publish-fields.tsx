'use client';

import { useState } from 'react';
import { TextField } from '#components/ui/field';
import type { Article, State } from '#lib/domain/articles/article';
import { newYorkMinute } from '#lib/domain/articles/publish-time';

type Props = { article: Pick<Article, 'publishedAt'>; state: State };

/** The time, and the buttons that send a form with its `status`. The first, which Enter presses, keeps the status. */
export function PublishFields({ article: { publishedAt }, state }: Props) {
  const [time, setTime] = useState(publishedAt ? newYorkMinute(new Date(publishedAt)) : '');
  const [isLater, setIsLater] = useState(() => time > newYorkMinute(new Date()));
  const button = (status: Article['status'], label: string, question?: string) => (
    <button
      name="status"
      value={status}
      data-confirm={question}
      className={`button flex-1 whitespace-nowrap ${status === 'published' ? 'button-primary' : ''}`}
    >
      {label}
    </button>
  );
  const goesOut = isLater ? 'Schedule' : 'Publish';
  return (
    <div className="grid grid-cols-1 gap-3">
      <div>
        <TextField
          label="Publish at"
          name="publishAt"
          type="datetime-local"
          isOptional
          value={time}
          onChange={({ target: { value } }) => {
            setTime(value);
            setIsLater(value > newYorkMinute(new Date()));
          }}
        />
        <p className="mt-1 text-xs text-muted">New York time. Empty means now.</p>
      </div>
      <div className="flex gap-2">
        {state === 'draft' ? (
          <>
            {button('draft', 'Save draft')}
            {button('published', goesOut)}
          </>
        ) : (
          <>
            {button('published', isLater === (state === 'scheduled') ? 'Save' : goesOut)}
            {state === 'scheduled'
              ? button('draft', 'Unschedule')
              : button('draft', 'Unpublish', 'Take it off the site? It is kept as a draft.')}
          </>
        )}
      </div>
    </div>
  );
}
