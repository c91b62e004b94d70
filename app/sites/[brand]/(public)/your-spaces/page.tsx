import { ContactSpaceList } from '#components/confirmations/contact-space-list';
import { MailChoice } from '#components/confirmations/mail-choice';
import { Notice } from '#components/ui/notice';
import { Pagination } from '#components/ui/pagination';
import { WORKSPACE } from '#lib/domain/admin/sign-in';
import { CONTACT_PAGE, LINK_DAYS, SPACES_PER_PAGE } from '#lib/domain/confirmations/contact-page';
import { viewsBeginNote } from '#lib/domain/figures/figures';
import { plural } from '#lib/domain/format';
import { mailLink } from '#lib/domain/listings/links';
import { getContactSpaces, getMailChoice } from '#lib/server/confirmations/contact-spaces';
import { getSite } from '#lib/server/site/queries';
import { pageNumberOf, queryOf, type BrandProps, type QueryProps } from '../../page-props';
import { privateMetadata } from '../private-metadata';
import { answerAction, chooseMailAction } from './actions';

export const dynamic = 'force-dynamic';

export const generateMetadata = privateMetadata({
  title: 'Your Spaces',
  description: 'See how your spaces are doing, and tell us which are still available.',
  path: CONTACT_PAGE,
});

export default async function ContactPage(props: BrandProps & QueryProps) {
  const query = await queryOf(props);
  const [token, stop, page] = [query.get('token') ?? '', query.get('stop') ?? '', await pageNumberOf(props)];
  const [site, contact, choice] = await Promise.all([
    getSite((await props.params).brand),
    getContactSpaces(token, page),
    getMailChoice(stop),
  ]);

  if (choice)
    return (
      <div className="page max-w-3xl pt-10">
        <h1 className="title-section mb-4">Mails about your spaces</h1>
        <MailChoice token={stop} isStopped={choice.isStopped} action={chooseMailAction} />
      </div>
    );

  const write = (
    <a href={mailLink(site.settings.leasing_email, 'My spaces')} className="button">
      Write to us
    </a>
  );
  if (!contact)
    return (
      <div className="page pt-10">
        <Notice as="h1" icon="info" title="This link no longer works" actions={write}>
          A link to your spaces lasts {LINK_DAYS} days. Please use the one in our latest mail, or tell us what has
          changed.
        </Notice>
      </div>
    );

  return (
    <div className="page max-w-6xl pt-8">
      <h1 className="title-display">Your spaces</h1>
      <p className="mt-3 mb-6 max-w-2xl text-lg text-muted wrap-anywhere">
        {site.name} has {plural(contact.onMarket, 'space')} on the market with {contact.email} as the contact. What you
        press here shows on the site at once. {viewsBeginNote(contact.viewsBeginOn)}
      </p>
      {contact.workspace && (
        <p className="mb-6 flex flex-wrap items-center justify-between gap-3 rounded-md border bg-surface p-4 wrap-anywhere">
          Change rents, photos and sheets yourself in the workspace of {contact.workspace.name}.
          <a href={WORKSPACE.home} rel="noreferrer" className="button button-primary">
            Open your workspace
          </a>
        </p>
      )}
      <ContactSpaceList spaces={contact.spaces} token={token} action={answerAction} />
      <Pagination
        label="Pages"
        {...{ page, pageSize: SPACES_PER_PAGE, total: contact.total }}
        hrefOf={(number) => `${CONTACT_PAGE}?token=${token}&page=${number}`}
      />
      <div className="mt-10 grid gap-6 border-t pt-6 sm:grid-cols-2">
        <div>
          <p className="mb-3">Is a rent or a detail wrong, or a space missing?</p>
          {write}
        </div>
        <MailChoice token={contact.stopToken} isStopped={contact.isStopped} action={chooseMailAction} />
      </div>
    </div>
  );
}
