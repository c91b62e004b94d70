import { PageHeader } from '#components/admin/page-header';
import { Tabs } from '#components/admin/tabs';
import { BodyField } from '#components/articles/admin/body-field';
import { Markdown } from '#components/articles/markdown';
import { ActionButton } from '#components/forms/action-button';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Link } from '#components/ui/link';
import { fillBlanks } from '#lib/domain/brand/blanks';
import { DEFAULT_TEXTS, LEGAL_PAGES } from '#lib/domain/brand/texts';
import { dateText } from '#lib/domain/format';
import { TEXTS_UPDATED } from '#lib/domain/routes/crawlers';
import { requireAdmin } from '#lib/server/admin/session';
import { readLegalPage } from '#lib/server/brand/edit-legal-page';
import { readBlanks } from '#lib/server/brand/texts';
import type { BrandProps, QueryProps } from '../../../page-props';
import { saveLegalPageAction } from './actions';

export const metadata = { title: 'Privacy and terms' };

export default async function LegalPage({ params, searchParams }: BrandProps & QueryProps) {
  const { database } = await requireAdmin();
  const page = (await searchParams).page === 'terms' ? 'terms' : 'privacy';
  const { key, path } = LEGAL_PAGES[page];
  const { text, changedOn, isEdited, version } = await readLegalPage(database, page);
  const blanks = await readBlanks((await params).brand);
  const tabs = Object.entries(LEGAL_PAGES).map(([name, { title }]) => ({
    label: title,
    href: `/admin/legal?page=${name}`,
    isCurrent: name === page,
  }));

  return (
    <div className="max-w-3xl">
      <PageHeader title="Privacy and terms">
        Both brands show these. The default text says what the site stores and does. It is model-written, so have a
        lawyer read it.
      </PageHeader>
      <Tabs label="Pages" tabs={tabs} />
      <p className="mb-3 text-sm text-muted">
        <Link href={path} className="link">
          The page
        </Link>{' '}
        shows {isEdited ? 'your own' : 'the default'} text, last updated {dateText(changedOn)}.{' '}
        {isEdited && changedOn < TEXTS_UPDATED && (
          <b className="text-brick">The default has been revised since. Check yours against it, below.</b>
        )}
      </p>
      <Form key={page} action={saveLegalPageAction} fields={{ page, version }}>
        <BodyField key={version} initial={text} blanks={blanks} />
        <div className="mt-4">
          <SubmitButton pending="Saving...">Save page</SubmitButton>
        </div>
      </Form>
      {isEdited && (
        <div className="mt-8 grid gap-4 border-t pt-5">
          <ActionButton
            action={saveLegalPageAction}
            fields={{ page, version }}
            confirm="Replace your text with the default? Yours is not kept."
          >
            Go back to the default text
          </ActionButton>
          <details>
            <summary className="w-fit cursor-pointer py-1.5 font-semibold">Read the default text</summary>
            <Markdown idPrefix="default-">{fillBlanks(DEFAULT_TEXTS[key], blanks)}</Markdown>
          </details>
        </div>
      )}
    </div>
  );
}
