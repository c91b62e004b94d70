import { QueryForm } from '#components/forms/query-form';
import { Link } from '#components/ui/link';
import type { Trial } from '#lib/domain/chat/answer';
import { MAX_MESSAGE_LENGTH } from '#lib/domain/chat/constants';

const PATH = '/admin/chatbot-faq';

function Reason({ trial: { kind, faq, message } }: { trial: Trial }) {
  if (kind === 'search') return 'It read this as a search for spaces.';
  if (kind === 'market') return 'It answered from the market figures.';
  if (kind === 'greeting' || kind === 'thanks') return 'This is a built-in courtesy.';
  const href = faq ? `${PATH}/${faq.id}` : `${PATH}/new?${new URLSearchParams({ question: message })}`;
  return (
    <>
      {faq ? 'From the answer to' : 'No answer matches.'}{' '}
      <Link href={href} className="link text-ink">
        {faq?.question ?? 'Write one'}
      </Link>
    </>
  );
}

export function QuestionTrial({ trial }: { trial: Trial | null }) {
  const { text, listings, link } = trial?.answer ?? {};
  return (
    <section aria-label="Try a question" className="mb-6 rounded-md bg-sunken p-4">
      <QueryForm action={PATH} scroll={false}>
        <label htmlFor="try" className="mb-1 block text-sm font-semibold">
          Try a question <span className="font-normal text-muted">(nothing is recorded)</span>
        </label>
        <div className="flex gap-2">
          <input
            id="try"
            name="try"
            required
            maxLength={MAX_MESSAGE_LENGTH}
            defaultValue={trial?.message}
            className="input"
          />
          <button className="button button-ink">Ask</button>
        </div>
      </QueryForm>
      <div aria-live="polite" className="wrap-anywhere">
        {trial && (
          <>
            <div className="mt-3 rounded-md border bg-surface px-3 py-2 text-[0.9375rem]">
              <p>{text}</p>
              {listings?.map(({ id, slug, title }) => (
                <a key={id} href={`/listings/${slug}`} className="link block w-fit py-1">
                  {title}
                </a>
              ))}
              {link && (
                <a href={link.href} className="button button-small mt-2">
                  {link.label}
                </a>
              )}
            </div>
            <p className="mt-2 text-sm text-muted">
              <Reason trial={trial} />
            </p>
          </>
        )}
      </div>
    </section>
  );
}
