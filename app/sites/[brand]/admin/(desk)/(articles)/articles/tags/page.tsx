import { TagPreviewView } from '#components/articles/admin/tag-preview';
import { ToolHeader } from '#components/articles/admin/tool-header';
import { PreviewForm } from '#components/forms/preview-form';
import { ChoiceField, TextField, type Choices } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { TAGS_ADMIN } from '#lib/domain/articles/admin-paths';
import { KINDS } from '#lib/domain/articles/article';
import { readTagEdit } from '#lib/domain/articles/tag-edit';
import { MAX_TAG_LENGTH } from '#lib/domain/articles/tags';
import { plural } from '#lib/domain/format';
import { requireAdmin } from '#lib/server/admin/session';
import { readTagCounts } from '#lib/server/articles/admin-queries';
import { previewRetag } from '#lib/server/articles/retag-articles';
import { queryOf, type QueryProps } from '../../../../../page-props';
import { retagAction } from '../../actions';
import { orRefusal } from '../../or-refusal';

export const metadata = { title: 'Edit tags' };

const CHANGES = Object.entries({ rename: 'Rename or merge a tag', add: 'Add a new tag', remove: 'Remove a tag' });
const SECTIONS: Choices = [['', 'Both'], ...Object.entries(KINDS).map(([kind, { name }]) => [kind, name] as const)];

export default async function TagsPage(props: QueryProps) {
  const admin = await requireAdmin();
  const { change = '', tag = '', newTag = '', kind = '', words = '' } = Object.fromEntries(await queryOf(props));
  const fields = { change, tag, newTag, kind, words };
  const [tags, preview] = await Promise.all([
    readTagCounts(admin),
    change ? orRefusal(async () => previewRetag(admin, readTagEdit(fields))) : null,
  ]);
  const chosenTag = tags.find(({ name }) => name.toLowerCase() === tag.toLowerCase())?.name ?? '';

  return (
    <>
      <ToolHeader title="Edit tags">
        Changes a tag on many articles and tips at once. Renaming it to one that exists merges the two.
      </ToolHeader>
      <PreviewForm
        shown={{ ...fields, change: change || 'rename', tag: chosenTag }}
        action={TAGS_ADMIN}
        className="grid grid-cols-1 items-end gap-3 rounded-md border bg-surface p-4 sm:grid-cols-2 lg:grid-cols-3"
      >
        <ChoiceField label="What to do" name="change" choices={CHANGES} defaultValue={change || undefined} />
        <ChoiceField
          label="On those tagged"
          name="tag"
          choices={[
            ['', 'Anything, or nothing'],
            ...tags.map(({ name, count }) => [name, `${name} (${count})`] as const),
          ]}
          defaultValue={chosenTag}
        />
        <div className="[form:has([value=remove]:checked)_&]:hidden">
          <TextField label="New tag" name="newTag" required={false} maxLength={MAX_TAG_LENGTH} defaultValue={newTag} />
        </div>
        <ChoiceField label="Section" name="kind" choices={SECTIONS} defaultValue={kind} />
        <TextField label="That mention" name="words" isOptional maxLength={200} defaultValue={words} />
        <button className="button button-ink">Preview</button>
      </PreviewForm>
      {typeof preview === 'string' ? (
        <p role="alert" className="mt-3 text-sm font-medium text-brick">
          {preview}
        </p>
      ) : (
        preview && <TagPreviewView {...{ preview, fields }} action={retagAction} />
      )}

      <h2 className="title-group mt-8 mb-3">{plural(tags.length, 'tag')} in use</h2>
      <div className="flex flex-wrap gap-2">
        {tags.map(({ name, count }) => (
          <Link key={name} href={`${TAGS_ADMIN}?${new URLSearchParams({ tag: name })}`} className="chip">
            {name} <span className="text-xs text-muted">{count}</span>
          </Link>
        ))}
      </div>
    </>
  );
}
