import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { count } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { editText, partLabel, statedText } from '#lib/domain/imports/edit-wording';
import type { OpenClashes } from '#lib/domain/imports/shapes';
import { titleOf } from '#lib/domain/listings/wording';

const BUTTON = 'button flex-col items-start gap-0 py-1.5 text-left';

/** What syncs and other imports left for a person to choose, with one press for either value. */
export function OpenClashList({ open: { total, clashes }, action }: { open: OpenClashes; action: FormAction }) {
  if (total === 0) return null;
  const more = total > clashes.length ? ` These are ${clashes.length} of ${count(total)}.` : '';
  return (
    <PageSection
      title="Edits that a sheet disputes"
      note={`The sheet has changed since the edit. The site shows the edit until you choose.${more}`}
    >
      <ul className="divide-y rounded-md border bg-surface">
        {clashes.map((clash) => {
          const title = `${titleOf(clash.space)}: ${partLabel(clash)}`;
          return (
            <li key={clash.key} className="px-4 py-3">
              <p className="mb-2 font-semibold wrap-anywhere">{title}</p>
              <Form
                action={action}
                fields={{ key: clash.key }}
                aria-label={title}
                className="grid max-w-3xl grid-cols-1 gap-2 sm:grid-cols-2"
              >
                <button name="choice" value="edit" className={BUTTON}>
                  <span className="text-sm font-normal">Keep the edit</span>{' '}
                  <span className="line-clamp-6 wrap-anywhere">{editText(clash)}</span>
                </button>
                <button name="choice" value="sheet" className={BUTTON}>
                  <span className="text-sm font-normal">Use the sheet’s</span>{' '}
                  <span className="line-clamp-6 wrap-anywhere">{statedText(clash)}</span>
                </button>
              </Form>
            </li>
          );
        })}
      </ul>
    </PageSection>
  );
}
