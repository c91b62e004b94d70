import { PageSection } from '#components/admin/page-section';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { Checkbox } from '#components/ui/checkbox';
import { TextArea, TextField } from '#components/ui/field';
import { count } from '#lib/domain/format';
import type { FormAction } from '#lib/domain/forms/outcome';
import { landlordPath, PAGE_LIMITS } from '#lib/domain/landlord-pages/page';
import { ownReplyText, REPLY_RULE } from '#lib/domain/landlord-pages/reply-time';
import type { PageState, ReplyTime } from '#lib/domain/landlord-pages/shapes';

type Props = {
  landlord: { name: string; isReviewed: boolean };
  page: PageState | null;
  replyTime: ReplyTime;
  action: FormAction;
};

export function PageStanding({ page }: { page: PageState | null }) {
  const path = page?.publicSlug && landlordPath(page.publicSlug);
  return (
    <div className="grid gap-1 wrap-anywhere">
      <p className="font-semibold">
        {path ? (
          <>
            The page is public at{' '}
            <a href={path} className="link">
              {path}
            </a>
          </>
        ) : (
          'The page is not public.'
        )}
      </p>
      {page?.isWaiting && <p>New words are waiting for review.</p>}
      {page?.declinedNote && <p className="text-brick">The leasing desk declined the words: {page.declinedNote}</p>}
    </div>
  );
}

export function PageForm({ landlord, page, replyTime, action }: Props) {
  const words = page?.proposal ?? page?.published;
  const version = page?.version ?? 0;
  const review = landlord.isReviewed ? ' The leasing desk reads a new name or text before it is shown.' : '';
  return (
    <PageSection
      title="Public page"
      note={`A page for tenants with all of your spaces on the market, which each of your listings links to.${review}`}
    >
      <PageStanding page={page} />
      <Form key={version} action={action} fields={{ version }} className="grid max-w-2xl gap-4">
        <Checkbox name="isOn" defaultChecked={page?.isOn}>
          Show our public page
        </Checkbox>
        <TextField
          label="Name on the page"
          name="name"
          maxLength={PAGE_LIMITS.name}
          defaultValue={words?.name ?? landlord.name}
        />
        <TextArea
          label="About you"
          name="about"
          rows={4}
          isOptional
          defaultValue={words?.about}
          hint={`Plain text, up to ${count(PAGE_LIMITS.about)} characters.`}
        />
        <p className="text-sm text-muted">
          {ownReplyText(replyTime)} {REPLY_RULE}
        </p>
        <div>
          <SubmitButton pending="Saving...">Save the page</SubmitButton>
        </div>
      </Form>
    </PageSection>
  );
}
