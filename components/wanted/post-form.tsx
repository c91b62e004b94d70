import { Form } from '#components/forms/form';
import { Honeypot } from '#components/forms/honeypot';
import { QueryForm } from '#components/forms/query-form';
import { SubmitButton } from '#components/forms/submit-button';
import { FilterChips } from '#components/search/filter-chips';
import { TextArea, TextField } from '#components/ui/field';
import { Link } from '#components/ui/link';
import type { FormAction } from '#lib/domain/forms/outcome';
import { MAX_QUERY_LENGTH, type Filters } from '#lib/domain/listings/filters';
import { chipLinks } from '#lib/domain/search/controls';
import { searchParameters, searchQuery } from '#lib/domain/search/search-url';
import { MAX_NOTE_LENGTH } from '#lib/domain/wanted/limits';
import { POST_WANTED_PAGE } from '#lib/domain/wanted/pages';

/** Takes limits out of the search, or adds some in plain English. */
export function SearchToPost({ filters, words }: { filters: Filters; words: string }) {
  const query = searchQuery(filters);
  const carried = words && `&${new URLSearchParams({ words })}`;
  return (
    <div className="grid grid-cols-1 gap-3">
      <FilterChips
        chips={chipLinks(filters, (search) => `${POST_WANTED_PAGE}?${searchQuery(search)}${carried}`)}
        clearHref={POST_WANTED_PAGE}
      />
      <QueryForm key={query} action={POST_WANTED_PAGE} className="grid grid-cols-[1fr_auto] items-end gap-3">
        {Object.entries({ ...searchParameters(filters), from: query, words }).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <TextField
          label="Add or change a limit"
          name="q"
          maxLength={MAX_QUERY_LENGTH}
          placeholder="1,000 sq ft under $4,000"
        />
        <button className="button">Add</button>
      </QueryForm>
    </div>
  );
}

export function PostForm({ action, filters, words }: { action: FormAction; filters: Filters; words: string }) {
  return (
    <Form
      key={searchQuery(filters)}
      action={action}
      fields={{ search: searchQuery(filters) }}
      draft="space-wanted"
      worksWithoutScript
      report="above"
      className="grid grid-cols-1 gap-4"
    >
      <TextArea
        key={words}
        label="Note"
        name="note"
        isOptional
        maxLength={MAX_NOTE_LENGTH}
        defaultValue={words}
        hint="What you would do there, say. Leave out names and contact details: we read a note first, and show it to landlords only if it does not say who you are."
      />
      <TextField
        label="Email"
        type="email"
        name="email"
        autoComplete="email"
        hint="No landlord sees it unless you agree to their offer."
      />
      <Honeypot name="website" />
      <SubmitButton className="button button-primary sm:justify-self-start">Mail me a link to confirm</SubmitButton>
      <p className="text-sm text-muted">
        You need no account, and can withdraw the post at any time. See our{' '}
        <Link href="/privacy" className="link">
          privacy policy
        </Link>
        .
      </p>
    </Form>
  );
}
