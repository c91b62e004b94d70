import type { ReactNode } from 'react';
import { Moment } from '#components/admin/moment';
import { Link } from '#components/ui/link';
import type { Application } from '#lib/domain/applications/application';
import { answerText, DECLARATION, SECTIONS, type Question } from '#lib/domain/applications/steps';
import { callLink, mailLink } from '#lib/domain/listings/links';
import { editListingPath } from '#lib/domain/listings/managed-listing';
import { rentText, sizeText, titleOf } from '#lib/domain/listings/wording';
import { AnswerList } from './answer-list';

export function RecordCard({
  title,
  className = '',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section
      className={`break-inside-avoid rounded-md border bg-surface p-4 print:rounded-none print:border-x-0 print:border-b-0 print:px-0 print:py-2 ${className}`}
    >
      <h2 className="mb-2.5 font-bold print:mb-1">{title}</h2>
      {children}
    </section>
  );
}

function Answer({ question, answer }: { question: Question; answer: string }) {
  const href = question.kind === 'email' ? mailLink(answer) : question.kind === 'tel' && callLink(answer);
  return href ? (
    <a href={href} className="link inline-block min-h-6 print:min-h-0">
      {answer}
    </a>
  ) : (
    answerText(question, answer)
  );
}

/** What the applicant wrote. The listing is beside it, since they can change the address and the rent. */
export function ApplicationRecord({ application: { answers, listing, createdAt } }: { application: Application }) {
  const listed = listing && (
    <>
      <Link href={editListingPath(listing.id)} className="link">
        {titleOf(listing)}
      </Link>{' '}
      · {rentText(listing.rent)} · {sizeText(listing.squareFeet)} {listing.isSample && '· Sample'}
      {listing.asked && ` · Applied for as ${titleOf(listing.asked)}`}
    </>
  );
  return (
    <>
      {SECTIONS.map(({ title, questions }, index) => (
        <RecordCard key={title} title={title}>
          <AnswerList
            rows={[
              ...(index === 0 && listed ? [{ label: 'As listed then', answer: listed }] : []),
              ...questions.flatMap((question) => {
                const answer = answers[question.name];
                return answer ? { label: question.label, answer: <Answer {...{ question, answer }} /> } : [];
              }),
            ]}
          />
        </RecordCard>
      ))}
      <RecordCard title="Signature">
        <p className="text-sm text-muted">{DECLARATION}</p>
        <p className="mt-2 text-sm wrap-anywhere">
          <span className="text-lg font-semibold">{answers.signature}</span> · <Moment at={createdAt} />
        </p>
      </RecordCard>
    </>
  );
}
