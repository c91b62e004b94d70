import clsx from 'clsx';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Problem, useField } from '#components/ui/form-state';
import { Icon } from '#components/ui/icon';

type Props<Picture> = {
  noun: string;
  /** With room for one, there is nothing to order. */
  limit: number;
  pictures: Picture[];
  cover: Picture | undefined;
  preview(picture: Picture, title: string): ReactNode;
  details?(picture: Picture, title: string): ReactNode;
  /** `wait` holds the form back, with those words. */
  chooser: { name?: string; accept: string; hint: string; wait?: string };
  problems: string[];
  onFiles(files: File[]): void;
  onChange(pictures: Picture[]): void;
};

const TOOL = 'grid h-11 flex-1 place-items-center -outline-offset-2 hover:bg-sunken aria-disabled:opacity-30';

/** Pictures that are dropped or chosen, and ordered by dragging or by buttons. */
export function PictureList<Picture extends { url: string }>(props: Props<Picture>) {
  const { noun, limit, pictures, cover, preview, details, chooser, problems, onFiles, onChange } = props;
  const [dragged, setDragged] = useState<Picture | null>(null);
  const [isOver, setIsOver] = useState(false);
  const [news, setNews] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const field = useField(chooser.name);
  const isOrdered = limit > 1;
  const without = ({ url }: Picture) => pictures.filter((other) => other.url !== url);

  function move(picture: Picture, to: number) {
    if (!pictures[to]) return;
    onChange(without(picture).toSpliced(to, 0, picture));
    setNews(`Moved to place ${to + 1} of ${pictures.length}.`);
  }

  function tile(picture: Picture, index: number) {
    const title = isOrdered ? `${noun} ${index + 1}` : noun;
    return (
      <div
        key={picture.url}
        onDrop={() => dragged && move(dragged, index)}
        className={clsx('relative overflow-hidden rounded-md border bg-surface', picture === dragged && 'opacity-40')}
      >
        <div
          draggable={isOrdered}
          onDragStart={() => setDragged(picture)}
          onDragEnd={() => setDragged(null)}
          className={clsx('bg-sunken', isOrdered && 'cursor-grab')}
        >
          {preview(picture, title)}
        </div>
        {isOrdered && picture === cover && (
          <span className="badge absolute top-1.5 left-1.5 bg-badge-ink text-white">Cover</span>
        )}
        {details?.(picture, title)}
        <div className="flex divide-x border-t">
          {(isOrdered ? [-1, 1] : []).map((by) => (
            <button
              key={by}
              type="button"
              aria-label={`Move ${title} ${by < 0 ? 'earlier' : 'later'}`}
              aria-disabled={!pictures[index + by]}
              onClick={({ currentTarget }) => {
                // Moving an element drops its focus.
                flushSync(() => move(picture, index + by));
                currentTarget.focus();
              }}
              className={TOOL}
            >
              <Icon name={by < 0 ? 'arrow-left' : 'arrow-right'} />
            </button>
          ))}
          <button
            type="button"
            aria-label={`Remove ${title}`}
            onClick={() => {
              onChange(without(picture));
              input.current?.focus();
              setNews(`Removed ${title}.`);
            }}
            className={TOOL}
          >
            <Icon name="close" />
          </button>
        </div>
      </div>
    );
  }

  return (
    <div
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(!dragged && event.dataTransfer.types.includes('Files'));
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        if (!dragged) onFiles([...event.dataTransfer.files]);
      }}
    >
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(12rem,45%),1fr))] gap-3">
        {pictures.map(tile)}
        <label
          className={clsx(
            'relative flex min-h-28 cursor-pointer flex-col items-center justify-center gap-1 rounded-md border border-dashed p-3 text-center text-sm outline-offset-2 outline-accent hover:border-ink has-focus-visible:outline-2',
            isOver ? 'border-accent bg-sunken' : 'border-edge',
            pictures.length === 0 && 'col-span-full',
          )}
        >
          <Icon name="camera" className="text-xl text-accent" />
          <strong>{isOrdered ? `Add ${noun}s` : `${pictures.length > 0 ? 'Replace the' : 'Add a'} ${noun}`}</strong>
          <span className="text-muted">{chooser.hint}</span>
          <input
            ref={(element) => {
              input.current = element;
              element?.setCustomValidity(chooser.wait ?? '');
            }}
            type="file"
            {...field.control}
            accept={chooser.accept}
            multiple={isOrdered}
            className="sr-only"
            onChange={({ target }) => {
              onFiles([...(target.files ?? [])]);
              target.value = '';
            }}
          />
        </label>
      </div>
      <p role="status" className="text-sm text-muted not-empty:mt-2">
        {chooser.wait ?? news}
      </p>
      {field.message}
      {problems.map((problem, index) => (
        <Problem key={index} role="alert" problem={problem} className="mt-1" />
      ))}
    </div>
  );
}
