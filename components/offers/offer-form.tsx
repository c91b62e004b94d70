import type { ReactNode } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { ChoiceField, TextArea, TextField } from '#components/ui/field';
import { plural } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { OPEN_DAYS } from '#lib/domain/offers/offer';
import { GUARANTIES, MONTH_TO_MONTH, TERMS, type DraftTerms } from '#lib/domain/offers/terms';

/** What every form of a deal sends. A tenant's has their `token`. */
export type Sender = { action: FormAction; fields: { conversationId: string; version: number; token?: string } };

type Props = Sender & { from: DraftTerms; newest: number; today: string; children: ReactNode };

/** `children` says who will read it. */
export function OfferForm({ action, fields, from, newest, today, children }: Props) {
  const ask = (name: keyof DraftTerms) => {
    const term = TERMS[name];
    const label = 'field' in term ? term.field : term.label;
    return { name, label, hint: term.explained, defaultValue: from[name] ?? '' };
  };
  // A browser cannot show its own complaint about a field that is folded away.
  const folded = (name: keyof DraftTerms) => ({ ...ask(name), required: false });
  return (
    <Form
      key={`${fields.conversationId} ${newest}`}
      action={action}
      fields={{ ...fields, move: 'offer', number: newest }}
      draft={`offer ${fields.token ? 'tenant' : 'staff'} ${fields.conversationId}`}
      worksWithoutScript={Boolean(fields.token)}
      className="mt-3 grid grid-cols-1 gap-4"
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <TextField {...ask('rent')} inputMode="numeric" />
        <TextField {...ask('start')} type="date" min={today} defaultValue={from.start < today ? today : from.start} />
        <TextField {...ask('months')} inputMode="numeric" />
      </div>
      <details open={from.months !== MONTH_TO_MONTH}>
        <summary className="w-fit cursor-pointer py-1 text-sm">
          <span className="link font-semibold">Deposit, free months and other terms</span>{' '}
          <span className="text-muted in-[details[open]>summary]:hidden">
            (the deposit starts at {plural(from.depositMonths, 'month')})
          </span>
        </summary>
        <div className="mt-3 grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField {...folded('freeMonths')} inputMode="numeric" />
          <TextField {...folded('escalation')} inputMode="decimal" />
          <TextField {...folded('depositMonths')} inputMode="numeric" />
          <TextField {...folded('allowance')} inputMode="decimal" />
          <TextArea {...folded('work')} rows={2} />
          <TextArea {...folded('conditions')} rows={2} />
          <ChoiceField {...folded('guaranty')} choices={Object.entries(GUARANTIES)} />
          <TextField {...folded('tenant')} />
          <ChoiceField
            name="openDays"
            label="Open for"
            hint="It expires at midnight in New York."
            defaultValue={OPEN_DAYS.initial}
            choices={OPEN_DAYS.choices.map((days) => [String(days), plural(days, 'day')])}
          />
        </div>
      </details>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SubmitButton pending="Sending...">Send offer</SubmitButton>
        <p className="min-w-0 flex-1 basis-56 text-sm text-muted wrap-anywhere">An offer binds nobody. {children}</p>
      </div>
    </Form>
  );
}
