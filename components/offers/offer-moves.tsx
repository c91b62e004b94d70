import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Form } from '#components/forms/form';
import type { Side } from '#lib/domain/conversations/conversation';
import type { Deal } from '#lib/domain/offers/deal';
import { isSameSide, type Move } from '#lib/domain/offers/offer';
import type { Offer } from '#lib/domain/offers/shapes';
import type { Sender } from './offer-form';

type Props = Sender & {
  offer: Offer;
  deal: Deal;
  reader: Side;
  /** The address under which this reader downloads letters. */
  letters: string;
  /** A landlord answers here. */
  hasLandlord: boolean;
};

type Button = { move: Move; confirm?: string; isMain?: boolean; children: ReactNode };

function MoveButton({ action, fields, offer, move, confirm, isMain, children }: Props & Button) {
  return (
    <Form
      key={`${offer.id} ${move}`}
      action={action}
      fields={{ ...fields, move, number: offer.number }}
      confirm={confirm}
      worksWithoutScript={Boolean(fields.token)}
    >
      <button className={clsx('button', isMain && 'button-primary')}>{children}</button>
    </Form>
  );
}

const Row = ({ children }: { children: ReactNode }) => <div className="flex flex-wrap gap-2">{children}</div>;

function LetterLink({ letters, offer }: Props) {
  return (
    <a href={`${letters}/${offer.id}`} className="button">
      Letter of intent (PDF)
    </a>
  );
}

function WhileOpen(props: Props) {
  const { offer, deal, reader } = props;
  const isOwn = isSameSide(offer.side, reader);
  const obstacle = !deal.isForRent
    ? 'The space is off the market, so this offer cannot be accepted.'
    : deal.isTaken &&
      'Another offer on this space stands accepted. This one can be accepted if that deal falls through.';
  return (
    <>
      {obstacle && <p className="text-sm font-medium">{obstacle}</p>}
      <Row>
        {!isOwn && !obstacle && (
          <MoveButton
            {...props}
            move="accept"
            isMain
            confirm={`Accept offer ${offer.number}? It binds nobody yet, and the space will show as pending.`}
          >
            Accept offer {offer.number}
          </MoveButton>
        )}
        <MoveButton
          {...props}
          move={isOwn ? 'withdraw' : 'decline'}
          confirm={`${isOwn ? 'Withdraw' : 'Decline'} offer ${offer.number}? The other side is told.`}
        >
          {isOwn ? 'Withdraw' : 'Decline'}
        </MoveButton>
      </Row>
    </>
  );
}

function WhileAccepted(props: Props) {
  const isTenant = props.reader === 'tenant';
  return (
    <>
      <p className="text-sm">
        Nobody is bound until a lease is signed, which happens outside this site.{' '}
        {isTenant ? 'The space’s side then marks it here.' : 'Mark it here once both sides have signed.'}
        {!props.deal.isForRent && ' The space has since been taken off the market.'}
      </p>
      <Row>
        {!isTenant && (
          <MoveButton
            {...props}
            move="sign"
            isMain
            confirm="Have both sides signed the lease? The space is marked leased, its tours and other offers end, and the other tenants are told."
          >
            Mark as signed
          </MoveButton>
        )}
        <LetterLink {...props} />
        <MoveButton {...props} move="fall-through" confirm="Call off this deal, and free the space for others?">
          Call off the deal
        </MoveButton>
      </Row>
    </>
  );
}

function sharingText({ isShared, tenantConsents, hostConsents, space }: Offer, isTenant: boolean) {
  if (isShared) return 'Both sides agreed, so these terms are among the site’s lease comparables, without any name.';
  if (space.squareFeet === null) return 'The terms stay private.';
  const [own, other] = isTenant ? [tenantConsents, hostConsents] : [hostConsents, tenantConsents];
  if (own)
    return other
      ? 'The terms are private.'
      : 'Your side has agreed to share the terms. They stay private until the other does.';
  return `The terms stay private. If they are the lease’s and both sides agree, the address, suite, size, date, rent, term, escalation and concessions join the public lease comparables, without any name.${other ? ' The other side has agreed.' : ''}`;
}

/** A signed offer's letter and consent, which outlast any later offer. */
export function Sharing({ children, ...props }: Props & { children?: ReactNode }) {
  const { offer, reader, hasLandlord } = props;
  const isTenant = reader === 'tenant';
  const consents = isTenant ? offer.tenantConsents : offer.hostConsents;
  const isComparable = offer.space.squareFeet !== null;
  const isLandlords = reader === 'desk' && hasLandlord && !consents;
  return (
    <>
      <p className="text-sm">
        {sharingText(offer, isTenant)}
        {isComparable && isLandlords && ' The landlord answers here, so the consent is theirs to give.'}
      </p>
      <Row>
        <LetterLink {...props} />
        {isComparable && !isLandlords && (
          <MoveButton {...props} move={consents ? 'dissent' : 'consent'}>
            {consents ? 'Keep the terms private' : 'Agree to share the terms'}
          </MoveButton>
        )}
        {children}
      </Row>
    </>
  );
}

function OnceSigned(props: Props) {
  if (props.reader === 'tenant')
    return (
      <>
        <p className="text-sm">If you have not signed, say so in a message.</p>
        <Sharing {...props} />
      </>
    );
  return (
    <Sharing {...props}>
      <MoveButton
        {...props}
        move="unsign"
        confirm="Mark the lease as not signed? The space is pending again. Tours and offers that ended stay so."
      >
        Not signed after all
      </MoveButton>
    </Sharing>
  );
}

/** What this reader can do with the newest offer. */
export function OfferMoves(props: Props) {
  const { state } = props.offer;
  if (state === 'open') return <WhileOpen {...props} />;
  if (state === 'accepted') return <WhileAccepted {...props} />;
  return state === 'signed' && <OnceSigned {...props} />;
}
