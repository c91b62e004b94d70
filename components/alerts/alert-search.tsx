import { QueryForm } from '#components/forms/query-form';
import { TextField } from '#components/ui/field';
import { NEW_ALERT_PAGE } from '#lib/domain/alerts/subscription';
import { MAX_QUERY_LENGTH } from '#lib/domain/listings/filters';

export function AlertSearch() {
  return (
    <QueryForm action={NEW_ALERT_PAGE} className="grid grid-cols-1 items-end gap-3 sm:grid-cols-[1fr_auto]">
      <TextField
        label="What are you looking for?"
        name="q"
        maxLength={MAX_QUERY_LENGTH}
        placeholder="Loft in Greenpoint under $4,000"
      />
      <button className="button button-ink">Continue</button>
    </QueryForm>
  );
}
