import { PageHeader } from '#components/admin/page-header';
import { PageSection } from '#components/admin/page-section';
import { Link } from '#components/ui/link';
import { Notice } from '#components/ui/notice';
import type { FormAction } from '#lib/domain/forms/outcome';
import { titleOf } from '#lib/domain/listings/wording';
import type { Agenda as Shown, HostRules, HostSpace, TourRequest } from '#lib/domain/tours/shapes';
import { Agenda, threadPathOf } from './agenda';
import { CalendarLink, DaysOff, NewOpenHouse } from './host-settings';
import { AskedTimes } from './host-tour';
import { HoursForm } from './hours-form';

type Props = {
  agenda: Shown;
  requests: TourRequest[];
  rules: HostRules;
  spaces: HostSpace[];
  feedUrl: string | null;
  words: string;
  path: string;
  action: FormAction;
};

function hoursNote({ hours, isSample, answersAll }: HostRules) {
  if (isSample) return 'These are sample hours, offered for sample spaces alone until you save them.';
  if (!answersAll)
    return 'The leasing desk answers new tenants about your spaces, so only those whom it has handed to you can pick from these hours.';
  return hours.length > 0
    ? 'A change leaves booked tours as they are.'
    : 'Until you save hours, tenants ask for times and wait for you to book one.';
}

/** The desk's and each landlord's. */
export function HostScreen({ agenda, requests, rules, spaces, feedUrl, words, path, action }: Props) {
  return (
    <>
      <PageHeader title="Tours">All times are New York’s.</PageHeader>
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-8">
          {requests.length > 0 && (
            <PageSection title="Times asked for">
              <ul className="divide-y rounded-md border bg-surface">
                {requests.map((request) => (
                  <li key={request.conversationId} className="grid grid-cols-1 gap-2 p-3 wrap-anywhere">
                    <p>
                      <Link href={threadPathOf(request)} className="link font-semibold">
                        {request.tenantName}
                      </Link>{' '}
                      <span className="text-sm text-muted">{titleOf(request.space)}</span>
                    </p>
                    <AskedTimes {...{ request, action }} />
                  </li>
                ))}
              </ul>
            </PageSection>
          )}
          <PageSection title="Coming up">
            {agenda.tours.length + agenda.openHouses.length === 0 && (
              <Notice icon="building" title="No tours are coming">
                Each one that is booked shows here, and is mailed as a calendar invitation.
              </Notice>
            )}
            <Agenda {...{ agenda, action }} />
            {rules.answersAll && <NewOpenHouse {...{ spaces, words, path, action }} />}
          </PageSection>
        </div>
        <div className="grid max-w-md grid-cols-1 gap-8">
          <PageSection title="Weekly hours" note={hoursNote(rules)}>
            <HoursForm {...{ rules, action }} />
          </PageSection>
          <DaysOff days={rules.daysOff} action={action} />
          <CalendarLink url={feedUrl} action={action} />
        </div>
      </div>
    </>
  );
}
