'use client';

import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TextArea } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { MAX_TEAM_SIZE } from '#lib/domain/transit/team';

type Props = {
  action: FormAction<{ understood: number }>;
  saved: string;
  back: string | null;
};

const HINT = `One person to a line, up to ${MAX_TEAM_SIZE}: a station, neighborhood, town or ZIP code in New York, New Jersey or Connecticut. You can paste a column from a spreadsheet.`;
const EXAMPLE = 'Bedford Av (L)\nPark Slope\nMontclair, NJ\n10583';

export function TeamForm({ action, saved, back }: Props) {
  return (
    <Form
      action={action}
      fields={back ? { back } : {}}
      worksWithoutScript
      report="above"
      className="grid grid-cols-1 gap-3"
    >
      {({ understood = 0, details = [] }) => (
        <>
          <TextArea
            label="Where your team lives"
            hint={HINT}
            name="homes"
            rows={8}
            required={false}
            defaultValue={saved}
            placeholder={EXAMPLE}
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
          />
          <div className="flex flex-wrap gap-2 max-sm:*:grow">
            <SubmitButton>Show commutes</SubmitButton>
            {understood > 0 && (
              <button name="intent" value="skip" className="button">
                Go on without counting {details.length === 1 ? 'it' : 'them'}
              </button>
            )}
            {saved && (
              <button name="intent" value="forget" className="button">
                Forget this team
              </button>
            )}
          </div>
        </>
      )}
    </Form>
  );
}
