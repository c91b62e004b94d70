import type { DraftStatus } from '#lib/browser/drafts/form-draft';

type Props = DraftStatus & { onDiscard(): void; onSettle(isForDraft: boolean): void };

const BOX =
  'col-span-full mb-2 flex w-full flex-wrap items-center gap-x-4 rounded-md border bg-sunken px-3 py-1 text-sm';

const choice = (label: string, onClick: () => void) => (
  <button type="button" onClick={onClick} className="link py-1.5 font-semibold">
    {label}
  </button>
);

/** Says that a form shows a draft and not what is saved, or that it could. */
export function DraftNotice({ isRestored, isUnsaved, hasLostFiles, disputed = [], onDiscard, onSettle }: Props) {
  return (
    <>
      {disputed.length > 0 && (
        <div role="status" data-draft className={`${BOX} border-brick`}>
          <p className="grow py-1">
            Changed and saved since you began your own edit: {disputed.join(', ')}. The form shows what is saved.
          </p>
          {choice('Show my edit', () => onSettle(true))}
          {choice('Discard my edit', () => onSettle(false))}
        </div>
      )}
      {((isRestored && isUnsaved) || hasLostFiles) && (
        <div role="status" data-draft className={BOX}>
          <p className="grow py-1">
            What you entered earlier is restored{hasLostFiles && ', except for files: please choose them again'}.
          </p>
          {choice('Discard it', onDiscard)}
        </div>
      )}
    </>
  );
}
