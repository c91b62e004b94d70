import type { ComponentProps } from 'react';
import { Icon } from '#components/ui/icon';
import { Link } from '#components/ui/link';
import { alertLabel, DIGEST_LABEL, newestUrl } from '#lib/domain/alerts/saved-search';
import type { Alert, Subscriber } from '#lib/domain/alerts/shapes';
import { DIGEST_DAY, MAILS_A_DAY, PACE_LABELS } from '#lib/domain/alerts/subscription';
import { newYorkDate } from '#lib/domain/calendar';
import { dateText } from '#lib/domain/format';
import { AlertsCard } from './alerts-page';

/** All of these share one form, so each carries its whole request in its value. */
function ChangeButton({ asks, ...button }: ComponentProps<'button'> & { asks: Record<string, string> }) {
  return (
    <button name="request" value={String(new URLSearchParams(asks))} className="button button-small" {...button} />
  );
}

function AlertRow({ alert }: { alert: Alert }) {
  const { id: alertId, filters, confirmedAt } = alert;
  const label = alertLabel(alert);
  return (
    <li className="flex items-center gap-2 border-t py-3 last:pb-0">
      <div className="min-w-0 flex-1">
        <Link href={newestUrl(filters)} className="link font-semibold wrap-anywhere">
          {label}
        </Link>
        <p className="text-sm text-muted">
          {confirmedAt ? `On since ${dateText(newYorkDate(new Date(confirmedAt)))}` : 'Not confirmed yet'}
        </p>
      </div>
      {!confirmedAt && (
        <ChangeButton asks={{ change: 'confirm', alertId }} aria-label={`Confirm ${label}`}>
          Confirm
        </ChangeButton>
      )}
      <ChangeButton asks={{ change: 'remove', alertId }} aria-label={`Remove ${label}`}>
        Remove
      </ChangeButton>
    </li>
  );
}

export function AlertSettings({ subscriber: { alerts, pace, isPaused } }: { subscriber: Subscriber }) {
  return (
    <>
      {isPaused && (
        <AlertsCard title="Your mail is paused" text="A mail to this address was refused, so we stopped sending.">
          <ChangeButton asks={{ change: 'resume' }}>Start it again</ChangeButton>
        </AlertsCard>
      )}
      <AlertsCard title="What you get" text="To add an alert, run a search and choose Save as alert.">
        <ul>
          {alerts.map((alert) => (
            <AlertRow key={alert.id} alert={alert} />
          ))}
          {!alerts.some(({ isDigest }) => isDigest) && (
            <li className="flex items-center gap-2 border-t pt-3">
              <div className="flex-1">
                <p className="font-semibold">{DIGEST_LABEL}</p>
                <p className="text-sm text-muted">Off. New spaces across the city, each {DIGEST_DAY}</p>
              </div>
              <ChangeButton asks={{ change: 'start-digest' }}>Turn on</ChangeButton>
            </li>
          )}
        </ul>
      </AlertsCard>
      {alerts.some(({ isDigest }) => !isDigest) && (
        <AlertsCard
          title="How often"
          text={`All your alerts share one e-mail, and you never get more than ${MAILS_A_DAY.prompt} in a day.`}
        >
          <div className="flex flex-wrap gap-2">
            {Object.entries(PACE_LABELS).map(([choice, label]) => (
              <ChangeButton
                key={choice}
                asks={{ change: 'pace', pace: choice }}
                aria-pressed={choice === pace}
                className={choice === pace ? 'button button-small button-ink' : 'button button-small'}
              >
                {choice === pace && <Icon name="check" />} {label}
              </ChangeButton>
            ))}
          </div>
        </AlertsCard>
      )}
      <AlertsCard title="Found a space?" text="This stops all of the above and takes your address off our list.">
        <ChangeButton asks={{ change: 'unsubscribe' }}>Unsubscribe from all</ChangeButton>
      </AlertsCard>
    </>
  );
}
