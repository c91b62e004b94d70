'use client';

import { useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { QueryForm } from './query-form';

type Props = ComponentProps<typeof QueryForm> & {
  /** The choices that the page was made for. */
  shown: Record<string, string>;
  /** For a form of selects alone. */
  previewsAtOnce?: boolean;
};

const choicesOf = (form: HTMLFormElement) => JSON.stringify([...new FormData(form)]);

/**
 * Choices whose result the page previews, with a button that applies it. While they are not the previewed ones, what
 * follows the form and has `data-preview` is hidden, so that nothing is applied but what the form shows.
 */
export function PreviewForm({ shown, previewsAtOnce, ...props }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const previewed = useRef('');
  const [isAhead, setIsAhead] = useState(false);
  const query = String(new URLSearchParams(shown));

  // Back changes the choices too. A new key would take the focus away.
  useLayoutEffect(() => {
    for (const [name, value] of new URLSearchParams(query)) {
      const control = form.current!.elements.namedItem(name) as HTMLInputElement | null;
      if (control && value !== control.value) control.value = value;
    }
    previewed.current = choicesOf(form.current!);
    return () => setIsAhead(false);
  }, [query]);

  return (
    <QueryForm
      {...props}
      ref={form}
      scroll={false}
      replace={previewsAtOnce}
      data-ahead={isAhead || undefined}
      onChange={({ currentTarget }) => {
        setIsAhead(choicesOf(currentTarget) !== previewed.current);
        if (previewsAtOnce) currentTarget.requestSubmit();
      }}
    />
  );
}
