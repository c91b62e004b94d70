import { Form } from '#components/forms/form';
import { TextArea } from '#components/ui/field';
import type { FormAction } from '#lib/domain/forms/outcome';
import { PAGE_LIMITS } from '#lib/domain/landlord-pages/page';
import type { PageState, PageWords } from '#lib/domain/landlord-pages/shapes';
import { PageStanding } from './page-form';

function Words({ label, words }: { label: string; words: PageWords | null }) {
  if (!words) return null;
  return (
    <div className="min-w-0 border-t pt-2 wrap-anywhere">
      <p className="text-sm text-muted">{label}</p>
      <p className="font-bold">{words.name}</p>
      <p className="whitespace-pre-line">{words.about}</p>
    </div>
  );
}

/** The operator's side of a landlord's public page. */
export function PageReview({ page, action }: { page: PageState | null; action: FormAction }) {
  if (!page) return <PageStanding page={page} />;
  const { landlordId, version, published, proposal, isWaiting, declinedNote, publicSlug } = page;
  const canApprove = isWaiting || declinedNote !== null;
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageStanding page={page} />
      <div className="grid grid-cols-1 gap-4 empty:hidden sm:grid-cols-2">
        <Words label={publicSlug ? 'Shown now' : 'Shown if they switch it on'} words={published} />
        <Words label={isWaiting ? 'Waiting' : declinedNote ? 'Declined' : 'Not yet sent'} words={proposal} />
      </div>
      {(canApprove || publicSlug) && (
        <Form key={version} action={action} fields={{ landlordId, version }} className="grid max-w-2xl gap-3">
          {(isWaiting || publicSlug) && (
            // Not a one-line field, in which Enter would press the first button and approve.
            <TextArea
              label="Reason"
              name="note"
              rows={2}
              isOptional
              maxLength={PAGE_LIMITS.note}
              hint="Needed to decline the words or take the page down. They read it in their settings."
            />
          )}
          <div className="flex flex-wrap gap-2">
            {canApprove && (
              <button name="verdict" value="approve" className="button button-ink">
                Approve the words
              </button>
            )}
            {isWaiting && (
              <button name="verdict" value="decline" className="button">
                Decline
              </button>
            )}
            {publicSlug && (
              <button name="verdict" value="take-down" className="button" data-confirm="Take this page off the site?">
                Take the page down
              </button>
            )}
          </div>
        </Form>
      )}
    </div>
  );
}
