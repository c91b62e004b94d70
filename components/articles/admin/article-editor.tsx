'use client';

import { Fragment, use } from 'react';
import { Form } from '#components/forms/form';
import { TextArea, TextField } from '#components/ui/field';
import { FormContext } from '#components/ui/form-state';
import type { Article, State } from '#lib/domain/articles/article';
import { MAX_SUMMARY_LENGTH, MAX_TITLE_LENGTH } from '#lib/domain/articles/limits';
import type { FormAction } from '#lib/domain/forms/outcome';
import { BodyField } from './body-field';
import { DetailFields, type Details } from './detail-fields';
import { PublishFields } from './publish-fields';
import { ThumbnailFields } from './thumbnail-fields';

/** A new article has no id or version yet. */
export type Editable = Details &
  Pick<Article, 'title' | 'summary' | 'body' | 'publishedAt' | 'thumbnail' | 'thumbnailAlt' | 'drawingSeed'> &
  Partial<Pick<Article, 'id' | 'version'>>;

type Props = { action: FormAction; article: Editable; state: State; knownTags: string[] };

function SaveState({ isNew }: { isNew: boolean }) {
  const { isUnsaved } = use(FormContext);
  return (
    <p className="mt-2 text-xs text-muted">
      {isUnsaved ? 'Unsaved changes' : isNew ? 'Not saved yet' : 'All changes saved'}
    </p>
  );
}

export function ArticleEditor({ action, article, state, knownTags }: Props) {
  const { id = '', version = 0 } = article;
  // The keys show what a save made of a field, such as the address. The title and text keep their caret.
  return (
    <Form
      action={action}
      fields={{ id, version }}
      className="article-editor grid grid-cols-1 items-start gap-x-8 gap-y-5 lg:grid-cols-[minmax(0,1fr)_18rem]"
    >
      <div className="grid grid-cols-1 gap-4">
        <TextField label="Title" name="title" maxLength={MAX_TITLE_LENGTH} defaultValue={article.title} />
        <TextArea
          key={article.summary}
          label="Summary"
          name="summary"
          isOptional
          rows={2}
          maxLength={MAX_SUMMARY_LENGTH}
          defaultValue={article.summary}
          placeholder="Shown in lists and search results. Without one, they show the text’s opening."
        />
        <BodyField initial={article.body} />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Fragment key={version}>
          <div className="rounded-md border bg-surface p-3">
            <PublishFields {...{ article, state }} />
            <SaveState isNew={!id} />
          </div>
          <DetailFields details={article} knownTags={knownTags} />
          <ThumbnailFields article={article} />
        </Fragment>
      </div>
    </Form>
  );
}
