import { PageSection } from '#components/admin/page-section';
import { ConversationList } from '#components/conversations/conversation-list';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { deskThreadPath, landlordThreadPath } from '#lib/domain/conversations/conversation';
import { STAGE_LABELS, type Stage } from '#lib/domain/conversations/steps';
import { count, plural } from '#lib/domain/format';
import { durationText, PIPELINE_PAGES, TIMED_STEPS } from '#lib/domain/offers/pipeline';
import type { Pipeline } from '#lib/domain/offers/shapes';

type Props = { pipeline: Pipeline; reader: keyof typeof PIPELINE_PAGES; page: number; pageSize: number };

const MEANINGS: Record<Stage, string> = {
  inquired: 'A tenant has asked, and nobody has written back here.',
  talking: 'The tenant has had an answer.',
  touring: 'A tour is booked, or has taken place.',
  offer: 'An offer is open.',
  agreed: 'An offer stands accepted, and the lease is still to be signed.',
  signed: 'The lease is signed.',
  lost: 'The deal fell through, the space went to someone else, or the desk closed the lead.',
};

export function PipelineView({ pipeline: { stage, counts, times, conversations }, reader, page, pageSize }: Props) {
  const hrefOf = (name: Stage) => `${PIPELINE_PAGES[reader]}?stage=${name}`;
  return (
    <div className="grid grid-cols-1 gap-8">
      <nav aria-label="Stages" className="grid grid-cols-4 gap-2 sm:grid-cols-7">
        {(Object.keys(STAGE_LABELS) as Stage[]).map((name) => (
          <Link
            key={name}
            href={hrefOf(name)}
            aria-current={name === stage ? 'page' : undefined}
            className="rounded-md border border-t-4 bg-surface p-2 text-sm hover:bg-paper aria-[current]:border-t-accent"
          >
            {STAGE_LABELS[name]} <span className="block text-xl font-bold">{count(counts[name] ?? 0)}</span>
          </Link>
        ))}
      </nav>
      <PageSection title={STAGE_LABELS[stage]} note={MEANINGS[stage]}>
        {conversations.length === 0 && (
          <Notice icon="chat" title="Nobody is at this stage">
            Each conversation about a space moves along by itself, as tours are booked and offers made.
          </Notice>
        )}
        <ConversationList
          conversations={conversations}
          reader={reader}
          hrefOf={reader === 'desk' ? deskThreadPath : landlordThreadPath}
        />
        <Pagination
          label="Pages"
          {...{ page, pageSize, total: counts[stage] ?? 0 }}
          hrefOf={(number) => `${hrefOf(stage)}&page=${number}`}
        />
      </PageSection>
      <PageSection title="How long each step takes" note="The median of the steps completed in the last year.">
        <dl className="grid grid-cols-2 gap-x-5 gap-y-4 md:grid-cols-5">
          {Object.entries(TIMED_STEPS).map(([step, label]) => {
            const time = times.find((time) => time.step === step);
            return (
              <div key={step} className="border-t border-ink pt-2">
                <dt className="text-sm text-muted">{label}</dt>
                <dd className={time ? 'text-2xl font-bold tracking-tight' : 'py-1 font-semibold'}>
                  {time ? durationText(time.hours) : 'None yet'}
                </dd>
                {time && <dd className="text-xs text-muted">{plural(time.count, 'conversation')}</dd>}
              </div>
            );
          })}
        </dl>
      </PageSection>
    </div>
  );
}
