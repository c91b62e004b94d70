import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { PreviewForm } from '#components/forms/preview-form';
import { SubmitButton } from '#components/forms/submit-button';
import { ChoiceField, TextArea, type Choices } from '#components/ui/field';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Tag } from '#components/ui/tag';
import { GENERATORS } from '#lib/domain/articles/admin-paths';
import type { Kind } from '#lib/domain/articles/article';
import type { Draft } from '#lib/domain/articles/drafts/draft';
import { TIP_ANGLES } from '#lib/domain/articles/drafts/figure-tips';
import { MAX_TOPIC_LENGTH } from '#lib/domain/articles/limits';
import type { FormAction } from '#lib/domain/forms/outcome';
import { BOROUGHS } from '#lib/domain/places/boroughs';
import { NEIGHBORHOODS } from '#lib/domain/places/neighborhoods';
import { Markdown } from '../markdown';
import { ToolHeader } from './tool-header';

const PLACES: Choices = [
  ['', 'New York City'],
  ...[...BOROUGHS, ...NEIGHBORHOODS].map(({ slug, name }) => [slug, name] as const),
];
const ANGLES: Choices = Object.entries(TIP_ANGLES).map(([angle, { label }]) => [angle, label]);
const TITLES = { article: 'Article generator', tip: 'Tips generator' };

type Model = { name?: string; reason?: string };

function TopicForm({ kind, model, action }: { kind: Kind; model: Model; action: FormAction }) {
  if (!model.name) return <p className="text-sm text-muted">{model.reason} Drafts from figures need no model.</p>;
  return (
    <Form action={action} fields={{ kind }} draft={`topic of ${kind}`} className="grid grid-cols-1 gap-3">
      <TextArea
        label="Topic"
        name="topic"
        maxLength={MAX_TOPIC_LENGTH}
        placeholder="What to check in a ceramics studio"
      />
      <SubmitButton pending="Writing. This can take a minute..." className="button">
        Draft from this topic
      </SubmitButton>
      <p className="text-xs text-muted">Only the topic is sent to {model.name}. Check what it writes.</p>
    </Form>
  );
}

type Props = {
  kind: Kind;
  choices: { brand: string; place: string; angle: string };
  /** Or why there is none. */
  draft: Draft | string;
  model: Model;
  actions: { fromFigures: FormAction; fromTopic: FormAction };
};

export function GeneratorView({ kind, choices, draft, model, actions }: Props) {
  const other = kind === 'article' ? 'tip' : 'article';
  const otherGenerator = (
    <Link href={GENERATORS[other]} className="button button-small">
      {TITLES[other]}
    </Link>
  );
  return (
    <>
      <ToolHeader title={TITLES[kind]} actions={otherGenerator}>
        Starts {kind === 'article' ? 'an article' : 'a tip'} for you to edit. It stays a draft until you publish it.
      </ToolHeader>
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[18rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr]">
        <PreviewForm shown={choices} previewsAtOnce action={GENERATORS[kind]} className="grid grid-cols-1 gap-3">
          <h2 className="title-group">From the site’s figures</h2>
          <ChoiceField label="Place" name="place" choices={PLACES} defaultValue={choices.place} />
          {kind === 'tip' && <ChoiceField label="About" name="angle" choices={ANGLES} defaultValue={choices.angle} />}
          <button className="button">Preview</button>
        </PreviewForm>

        <section aria-label="Preview" data-preview className="lg:row-span-2">
          {typeof draft === 'string' ? (
            <Notice icon="info" as="h2" title="Too little to go on">
              {draft}
            </Notice>
          ) : (
            <div className="rounded-md border bg-surface p-4 sm:p-6">
              <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
                <p className="eyebrow">
                  Preview <Tag>{draft.isSample ? 'SAMPLE DATA' : undefined}</Tag>
                </p>
                <ActionButton action={actions.fromFigures} fields={{ kind, ...choices }} className="button-primary">
                  Save as a draft
                </ActionButton>
              </div>
              <h2 className="title-section mb-5 border-b pb-5">{draft.title}</h2>
              <Markdown>{draft.body}</Markdown>
            </div>
          )}
        </section>

        <section className="border-t pt-5">
          <h2 className="title-group mb-3">From a topic</h2>
          <TopicForm kind={kind} model={model} action={actions.fromTopic} />
        </section>
      </div>
    </>
  );
}
