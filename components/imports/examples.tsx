/** A few of a column's values. */
export function Examples({ id, examples }: { id?: string; examples: string[] }) {
  return (
    <span id={id} className="mt-0.5 flex flex-wrap gap-1 text-[0.8125rem] font-normal text-muted">
      {examples.length === 0 && 'Empty'}
      {examples.map((example, place) => (
        <span key={place} className="rounded-sm bg-sunken px-1.5 py-0.5 wrap-anywhere">
          {example}
        </span>
      ))}
    </span>
  );
}
