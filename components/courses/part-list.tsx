import type { ReactNode } from 'react';
import { Icon } from '#components/ui/icon';
import { ItemControls } from '#components/ui/item-controls';
import { randomId } from '#lib/browser/storage';

type Props<Part> = {
  heading: string;
  noun: string;
  parts: Part[];
  most: number;
  blank: Omit<Part, 'id'>;
  onChange(parts: Part[]): void;
  children(part: Part, index: number, change: (changes: Partial<Part>) => void): ReactNode;
};

/** A course's lessons or its questions, in the editor, whose draft keeps the list whole. */
export function PartList<Part extends { id: string }>({
  heading,
  noun,
  parts,
  most,
  blank,
  onChange,
  children,
}: Props<Part>) {
  return (
    <section data-no-draft className="mt-4 grid gap-3">
      <h2 className="title-group">{heading}</h2>
      {parts.map((part, index) => {
        const name = `${noun} ${index + 1}`;
        return (
          <div
            key={part.id}
            role="group"
            aria-label={name}
            className="grid gap-3 rounded-md border bg-surface p-4 pt-2"
          >
            <div className="flex items-center justify-between">
              <h3 className="eyebrow">{name}</h3>
              <ItemControls items={parts} confirm={`Remove ${name}?`} {...{ name, index, onChange }} />
            </div>
            {children(part, index, (changes) => onChange(parts.with(index, { ...part, ...changes })))}
          </div>
        );
      })}
      {parts.length < most && (
        <button
          type="button"
          className="button button-small justify-self-start"
          onClick={() => onChange([...parts, { ...blank, id: randomId() } as Part])}
        >
          <Icon name="plus" /> Add a {noun}
        </button>
      )}
    </section>
  );
}
