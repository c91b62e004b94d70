import type { ReactNode } from 'react';
import { Form } from '#components/forms/form';
import { SubmitButton } from '#components/forms/submit-button';
import { TeamNotes } from '#components/transit/team-notes';
import { TextField } from '#components/ui/field';
import { addDays, newYorkDate } from '#lib/domain/calendar';
import { count, dateText } from '#lib/domain/format';
import { MAX_PHOTO_BYTES } from '#lib/domain/photos/sizes';
import {
  LENGTHS,
  MAX_NOTES,
  MAX_PEOPLE,
  MAX_PHOTOS,
  MAX_SPACES,
  SHORTLIST_KEPT_DAYS,
} from '#lib/domain/shortlists/limits';
import { shortlistPath, type Role } from '#lib/domain/shortlists/pages';
import { TIMETABLES_TEXT } from '#lib/domain/transit/timetables';
import { CopyLink } from './copy-link';
import { NameForm } from './name-form';
import { formFor, type Viewing } from './viewing';

type Props = { viewing: Viewing; links: Record<Role, string | null>; origin: string };

const ROW = 'grid grid-cols-[1fr_auto] items-start gap-2';
const SHARED = [
  {
    link: 'editor',
    label: 'Team link',
    rights: 'Whoever has it can add spaces, notes, photos and votes, inquire and book tours.',
  },
  { link: 'viewer', label: 'Read-only link', rights: 'Whoever has it sees all of that, and can change nothing.' },
] as const;

function Section({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h2 className="title-group">{title}</h2>
      {note && <p className="text-sm text-muted">{note}</p>}
      {children}
    </section>
  );
}

function Links({ viewing, links, origin }: Props) {
  const isOwner = viewing.role === 'owner';
  return (
    <>
      {SHARED.map(({ link, label, rights }) => {
        const token = links[link];
        const name = label.toLowerCase();
        return (
          (token || isOwner) && (
            <Section key={link} title={label} note={rights}>
              {token && <CopyLink label={label} url={origin + shortlistPath(token)} />}
              {isOwner && (
                <Form
                  {...formFor(viewing, 'link', token ? { link } : { link, isOn: 'on' })}
                  confirm={
                    token
                      ? `End the ${name} for everyone who has it? The list keeps all that they added, and you can make a new link.${link === 'editor' && links.viewer ? ' They could see the read-only link, so end that too.' : ''}`
                      : undefined
                  }
                >
                  <button className="button button-small">{token ? `End the ${name}` : `Make a ${name}`}</button>
                </Form>
              )}
            </Section>
          )
        );
      })}
      {links.owner && (
        <Section
          title="Your owner’s link"
          note="This browser knows you. To keep the list on another device, or after clearing this one, you need this link. Keep it to yourself."
        >
          <Form {...formFor(viewing, 'mailLink')}>
            <div className={ROW}>
              <TextField label="Your email" name="email" type="email" autoComplete="email" />
              <SubmitButton className="button mt-6">Mail it to me</SubmitButton>
            </div>
          </Form>
          <details className="space-y-2">
            <summary className="link w-fit py-1 text-sm">Show or replace it</summary>
            <CopyLink label="Owner’s link" url={origin + shortlistPath(links.owner)} />
            <Form
              {...formFor(viewing, 'link', { link: 'owner' })}
              confirm="Replace your owner’s link? The old one stops working, and only this browser stays the owner’s."
            >
              <button className="button button-small">Replace the owner’s link</button>
            </Form>
          </details>
        </Section>
      )}
    </>
  );
}

function People({ viewing }: Pick<Props, 'viewing'>) {
  const { list, me, role } = viewing;
  return (
    <Section title="People" note={list.people.length === 0 ? 'Nobody has chosen a name yet.' : undefined}>
      <ul className="divide-y empty:hidden">
        {list.people.map(({ id, name, hasCommute, commuteCaveat }) => (
          <li key={id} className="flex min-h-11 items-center justify-between gap-3">
            <p className="min-w-0 wrap-anywhere">
              <b>{name}</b>{' '}
              <span className="text-sm text-muted">
                {[id === me?.id && 'you', hasCommute && `commute ${commuteCaveat ?? 'added'}`]
                  .filter(Boolean)
                  .join(', ')}
              </span>
            </p>
            {(role === 'owner' || id === me?.id) && (
              <Form
                {...formFor(viewing, 'removePerson', { personId: id })}
                confirm={`Take ${name} off the list? Their votes and commute go, and their notes and photos stay, with no name. They can join again while they have a link that works.`}
              >
                <button className="link min-h-9 text-sm whitespace-nowrap">
                  Take off<span className="sr-only"> {name}</span>
                </button>
              </Form>
            )}
          </li>
        ))}
      </ul>
      {list.people.some(({ hasCommute }) => hasCommute) && <TeamNotes notes={[TIMETABLES_TEXT]} />}
    </Section>
  );
}

function You({ viewing }: Pick<Props, 'viewing'>) {
  const hasCommute = viewing.me?.hasCommute;
  return (
    <Section title="You">
      <Form {...formFor(viewing, 'home')} resets isPrivate>
        <div className={ROW}>
          <TextField
            label={hasCommute ? 'Change where you commute from' : 'Where you commute from'}
            name="home"
            autoComplete="off"
            hint="A station, neighborhood, town or ZIP code. The others see your minutes to each space, and not the place."
          />
          <SubmitButton className="button mt-6">Save</SubmitButton>
        </div>
      </Form>
      {hasCommute && (
        <Form {...formFor(viewing, 'home', { home: '' })}>
          <button className="button button-small">Take my commute off</button>
        </Form>
      )}
      <NameForm viewing={viewing} label="Change" />
    </Section>
  );
}

export function TeamView(props: Props) {
  const { viewing } = props;
  const { list, role, me } = viewing;
  const keptUntil = addDays(newYorkDate(new Date(list.changedAt)), SHORTLIST_KEPT_DAYS);
  const rules = `It holds ${MAX_SPACES} spaces, ${MAX_PEOPLE} people, ${count(MAX_NOTES)} notes, and ${MAX_PHOTOS} photos of up to ${MAX_PHOTO_BYTES / 2 ** 20} MB. It is deleted ${SHORTLIST_KEPT_DAYS} days after its last change, which at present means ${dateText(keptUntil)}.`;
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 pt-2 md:grid-cols-2">
      {role !== 'viewer' && (
        <div className="grid grid-cols-1 gap-8">
          <Links {...props} />
        </div>
      )}
      <div className="grid grid-cols-1 gap-8">
        {me && <You viewing={viewing} />}
        <People viewing={viewing} />
        <Section title="This list" note={rules}>
          {role !== 'viewer' && (
            <Form {...formFor(viewing, 'rename', { was: list.title })}>
              <div className={ROW}>
                <TextField
                  key={list.title}
                  label="Its name"
                  name="title"
                  maxLength={LENGTHS.title}
                  defaultValue={list.title}
                />
                <SubmitButton className="button mt-6">Rename</SubmitButton>
              </div>
            </Form>
          )}
          {role === 'owner' && (
            <Form
              {...formFor(viewing, 'deleteList')}
              confirm="Delete this list for everyone, with its notes and photos? This cannot be undone. Inquiries and tours stay as they are."
            >
              <button className="link min-h-9 text-sm text-brick">Delete this shortlist</button>
            </Form>
          )}
        </Section>
      </div>
    </div>
  );
}
