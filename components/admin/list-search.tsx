import type { ReactNode } from 'react';
import { QueryForm } from '#components/forms/query-form';
import { Icon } from '#components/ui/icon';

type Props = {
  path: string;
  label: string;
  text: string;
  /** Other parameters of the list, which a search leaves as they are. */
  keep?: Record<string, string | null | undefined>;
  /** More controls, such as selects. */
  children?: ReactNode;
};

/** Searches an admin list through its `q` parameter. */
export function ListSearch({ path, label, text, keep = {}, children }: Props) {
  return (
    <QueryForm action={path} role="search" className="mb-4 flex flex-wrap gap-2">
      {Object.entries(keep).map(([name, value]) => value && <input key={name} type="hidden" {...{ name, value }} />)}
      <input
        key={text}
        type="search"
        name="q"
        defaultValue={text}
        maxLength={200}
        aria-label={label}
        placeholder={label}
        className="input w-auto min-w-0 flex-1 basis-48"
      />
      {children}
      <button className="button">
        <Icon name="search" /> Search
      </button>
    </QueryForm>
  );
}
