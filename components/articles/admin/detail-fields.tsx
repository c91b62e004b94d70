'use client';

import { use, useState } from 'react';
import { Checkbox } from '#components/ui/checkbox';
import { ChoiceField, TextField, type Choices } from '#components/ui/field';
import { FormContext } from '#components/ui/form-state';
import { KINDS, type Article } from '#lib/domain/articles/article';
import { MAX_SLUG_LENGTH } from '#lib/domain/articles/slug';

const SUGGESTED_TAGS = 8;
const SECTIONS: Choices = Object.entries(KINDS).map(([kind, { name, path }]) => [kind, `${name} (${path})`]);

export type Details = Pick<Article, 'kind' | 'slug' | 'tags' | 'isSample'> & { search: string; searchMeans: string };

const Hint = ({ children }: { children: string }) => <p className="mt-1 text-xs text-muted">{children}</p>;

function TagsField({ initial, known }: { initial: string[]; known: string[] }) {
  const [typed, setTyped] = useState(initial.join(', '));
  const tags = typed.split(',').flatMap((tag) => tag.trim() || []);
  const unused = known.filter((name) => !tags.some((tag) => tag.toLowerCase() === name.toLowerCase()));
  const add = (name: string) => setTyped([...tags, name].join(', '));
  return (
    <div>
      <TextField
        label="Tags"
        name="tags"
        isOptional
        placeholder="With commas between them"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className="mt-1.5 flex flex-wrap gap-1">
        {unused.slice(0, SUGGESTED_TAGS).map((name) => (
          <button key={name} type="button" onClick={() => add(name)} className="chip min-h-7 border-rule px-2 text-xs">
            + {name}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Offered once the address has been refused as another article's former one. */
function TakeAddress() {
  const { field, problem } = use(FormContext);
  if (field !== 'slug' || !problem?.startsWith('Old links')) return null;
  return (
    <Checkbox name="takesAddress" data-no-draft>
      Take it over, so that they lead here once this is published
    </Checkbox>
  );
}

type Props = { details: Details; knownTags: string[] };

export function DetailFields({ details: { kind, slug, tags, isSample, search, searchMeans }, knownTags }: Props) {
  return (
    <>
      <ChoiceField label="Section" name="kind" choices={SECTIONS} defaultValue={kind} />
      <div>
        <TextField
          label="Address"
          name="slug"
          isOptional
          maxLength={MAX_SLUG_LENGTH}
          defaultValue={slug}
          placeholder={slug || 'Made from the title'}
          autoCapitalize="none"
        />
        <TakeAddress />
        <Hint>If you change it, old links lead to the new one.</Hint>
      </div>
      <TagsField initial={tags} known={knownTags} />
      <div>
        <TextField
          label="Related spaces"
          name="listingQuery"
          isOptional
          defaultValue={search}
          placeholder="Lofts in Bushwick under $3,000"
        />
        <Hint>{`Type a search, or paste its address. Now: ${searchMeans || 'any available space'}.`}</Hint>
      </div>
      {isSample && (
        <Checkbox name="isSample" defaultChecked>
          It quotes sample data, and says so to readers
        </Checkbox>
      )}
    </>
  );
}
