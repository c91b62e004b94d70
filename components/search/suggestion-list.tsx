import { useEffect, useEffectEvent, useState } from 'react';
import useSWR from 'swr/immutable';
import { SubwayBullets } from '#components/listings/subway';
import { getJson } from '#lib/browser/get-json';
import type { Suggestion } from '#lib/domain/search/suggestions';

const PAUSE_MS = 120;
const LIST_ID = 'search-suggestions';
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

export type SuggestionProps = { box: HTMLInputElement; text: string; onChoose(text: string): void; onClose(): void };

/** Ways to finish what is in the search box, which keeps the focus. */
export default function SuggestionList({ box, text, onChoose, onClose }: SuggestionProps) {
  const [asked, setAsked] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data = [] } = useSWR(
    asked && `/api/suggestions?${new URLSearchParams({ q: asked })}`,
    getJson<Suggestion[]>,
    {
      shouldRetryOnError: false,
    },
  );
  // Choosing one for an earlier text would undo what was typed since.
  const shown = asked === text ? data : [];
  const [marked, setMarked] = useState({ text, at: -1 });
  const at = marked.text === text ? marked.at : -1;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const [step, chosen] = [STEPS[event.key], shown[at]];
    if (step && shown.length > 0)
      setMarked({ text, at: ((at + 1 + step + shown.length + 1) % (shown.length + 1)) - 1 });
    else if (event.key === 'Enter' && chosen) onChoose(chosen.text);
    else if (event.key === 'Escape' && shown.length > 0) onClose();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    box.addEventListener('keydown', listener);
    return () => box.removeEventListener('keydown', listener);
  }, [box]);
  useEffect(() => {
    if (at >= 0) box.setAttribute('aria-activedescendant', `${LIST_ID}-${at}`);
    return () => box.removeAttribute('aria-activedescendant');
  }, [box, at]);

  return (
    <>
      <p role="status" className="sr-only">
        {shown.length > 0 && `${shown.length} suggested. Use the arrow keys.`}
      </p>
      {shown.length > 0 && (
        <ul id={LIST_ID} role="listbox" aria-label="Suggestions" className="suggestions">
          {shown.map(({ label, kind, line, text: whole }, index) => (
            <li
              key={label}
              id={`${LIST_ID}-${index}`}
              role="option"
              aria-selected={index === at}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onChoose(whole)}
            >
              {line && <SubwayBullets lines={[line]} />}
              <span className="mr-auto truncate font-semibold">{label}</span>
              <span className="shrink-0 text-sm text-muted">{kind}</span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
