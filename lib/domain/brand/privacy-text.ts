import { DAYS_TO_CONFIRM } from '#lib/domain/alerts/subscription';
import { SHORTLIST_KEPT_DAYS } from '#lib/domain/shortlists/limits';
import { EVENTS_KEPT_DAYS, LISTS_KEPT_DAYS, VISITS_KEPT_DAYS } from '#lib/domain/tracking/retention';
import { TEAM_COOKIE, TEAM_COOKIE_DAYS, TEAM_STAMP_COOKIE } from '#lib/domain/transit/team';
import { POST_DAYS } from '#lib/domain/wanted/limits';

/** Whatever newly stores something about a person says so here, and moves `TEXTS_UPDATED`. */
export const PRIVACY_TEXT = `## When you write to us

An inquiry or message holds your name, your e-mail address, anything else that you enter, and the spaces that you asked about. We use it to answer you, and may pass it to the landlord or broker of those spaces so that they can. With each we keep the page on which your visit began, any campaign tags in its address, and the site that sent you there. Until you write to us, those stay in your browser.

Each space that you ask about opens a conversation, which you reach by a private link in our mail. Our team reads it, and may hand it to that space’s landlord. They then see your name, your contact details and what you write there, but not which other spaces you asked about. Attached files are stored encrypted. Messages and files are deleted once the conversation has been quiet for {retention}, though a backup or a mail may hold them for longer. We keep the inquiry itself, with our own record of it.

A report that a space is gone holds your note and your visit’s random number, and is deleted once we have checked it.

## Tours and offers

We keep each tour’s space and time with its conversation, as well as the times that you asked for. Whoever shows the space gets your name and contact details, and may have them copied into their own calendar.

An offer holds the terms that each side proposes, and the name that you give as the tenant. One that came to nothing is deleted once the conversation has been quiet for {retention}, and the line that records it stays. We keep the terms of an offer that stands or was signed, and make the letter of intent from them. A lease’s terms are made public only if both sides agree, and then without any name.

## If you are a listing’s contact

We may mail you once a month to ask whether your spaces are still available, and show you totals of their views, saves and inquiries. Each mail has a link that stops them, and we keep your address so that they stay stopped.

## Alerts and the weekly digest

We keep your e-mail address, the searches that you saved, when you confirmed each, and which spaces we have told you of, so that none comes twice. We use them for that mail alone, which does not track opens or clicks. A request that you do not confirm is deleted after ${DAYS_TO_CONFIRM} days, and unsubscribing deletes all of it. So that nobody can flood your inbox, we count unanswered mails for 30 days under a scrambled code made from your address.

## When you post a space wanted

We keep your e-mail address, the search and your note. Once you confirm the post, landlords with a space close to it see its filters and its dates for ${POST_DAYS} days, or until you withdraw it. They see your note only if our team has read it and found nothing in it that says who you are. A landlord gets your name and address only when you agree to their offer. A post that you do not confirm is deleted after ${DAYS_TO_CONFIRM} days. Any other is deleted with its offers {retention} after it ends, though a backup may hold it for longer.

## When you submit a space

We keep your contact details and what you sent. Your photos and files stay private while we review them, and we delete those private copies once we have decided. An approved listing is public with its photos, and shows your contact details if you own or manage the space.

## If you have a landlord’s workspace

We keep your e-mail address, which your colleagues and our team see, and a record of the changes that you make. A password, if you choose one, is stored only as a hash. We also keep what your organization adds: its sheets’ rows, spaces, photos, tour hours and messages, and how soon it first answered each tenant. A weekly mail of your spaces’ figures has a link that stops it. When you are removed, your password is erased, and the record stays.

If you promote a space, we keep which landlord promoted it, for how long, its figures, the amounts and Stripe’s references, even after the space or the workspace is gone. Stripe asks for your card and e-mail address on its own page.

## When you apply for a space

An application holds your answers, your typed signature and any documents. Our team reads it, and may share it with the landlord or broker of the space. Your Social Security number, date of birth and EIN are optional. We store them encrypted, record each time that one of us views them, and never put them in mail or in your browser’s storage. They and your documents are deleted {retention} after you apply, though a backup may hold them for longer. We keep the other answers and the record of any payment.

A payment is made on Stripe’s own page, under its policy. We give Stripe your e-mail address, the amounts, the space and the application’s reference. We never see your full card or account number. Until you send an application, its other answers stay in your browser’s tab. If a payment is due, your browser then keeps a private link to it.

## Forms that you have not sent

What you enter in a form, with any pictures, is kept in your browser so that a reload does not lose it. It is not sent to us until you send the form. It is removed when you send or discard it, or else on your first use of a form a day later. Passwords and identity numbers are never kept.

## My List

Your list is kept in your browser. Once you save a space, we also set one cookie that holds a random number, and keep a copy of the list under it. The cookie is used for that and for shortlists alone. Clear All empties both copies, and ours is deleted once you have been away for ${LISTS_KEPT_DAYS} days. To count saves, the day on which you first saved each space stays under that number for ${VISITS_KEPT_DAYS} days, even if you remove it. The questions that you add on a listing’s page stay in your browser until you send or remove them.

## A team’s shortlist

We keep its spaces, and the names, notes, votes and photos that people add. Anyone with one of its links sees them, and landlords and our admin pages do not. Of a photo we keep only resized copies, without the place where it was taken. If you add your commute, we keep the place that you give, and the others see only your minutes, and whether they start at a station or cannot be worked out. For an inquiry or a tour that is sent from the list, they see who sent it, its stage and the time of any tour that follows, but no message or contact details. An address to which you have the owner’s link mailed is used for that mail alone. The owner can delete the list, and we delete it ${SHORTLIST_KEPT_DAYS} days after its last change, though a backup may hold it for longer.

## Artist profiles and courses

A profile that you send holds your name, your description, your pictures and your contact details. None of it is public until we approve it, and your e-mail address and phone stay private unless you chose to show them. We keep it until you ask us to delete it. Your progress in a course stays in your browser, and is never sent to us.

## Team commute

The stations, towns and ZIP codes that you enter are kept for ${TEAM_COOKIE_DAYS} days in a cookie in your browser, without any names, but for a line that we cannot place, which is kept as you typed it. We read it to work out the times on a page. It is not stored or logged, and is not sent with an inquiry. A second cookie says only when you saved the team. Forget this team removes both.

## Comparables and share links

To find an address that you enter for comparables, our server may send it to GeoSearch, the City of New York’s address service, with nothing else about you. A comparison’s link holds its spaces and the assumptions that you changed, income included, so anyone who has the link sees them. We keep no copy.

## How the site is used

We record these ourselves, with no outside analytics or advertising service:

- Searches: the words and filters, how many spaces they found and which you opened, under a random number that lasts until you close the tab.
- The listings that a visit opened, and whether it sent an inquiry, under that same number for ${VISITS_KEPT_DAYS} days. The number is not kept with the inquiry.
- Presses of a listing’s Email button, with the page that brought you to the site.
- The page that you are on, under that same number and for a few minutes, to count the visitors online.
- Questions that the chatbot could not answer, so that we can add answers. Please keep personal details out of the chat.

A landlord sees totals for their own spaces, and by how much searches missed them, but never the words that you typed. Searches, presses and questions are deleted after ${EVENTS_KEPT_DAYS} days. We do not store your IP address. To limit spam, we keep a scrambled code made from it for about an hour. The companies that host the site may keep their own access logs.

## Cookies

All of them are our own, and none is for advertising. Reading and searching set none.

- **my_list** holds a random number, once you save a space or use a shortlist. It lasts ${LISTS_KEPT_DAYS} days from your last visit.
- **${TEAM_COOKIE}** and **${TEAM_STAMP_COOKIE}** hold a team’s commute that you saved, for ${TEAM_COOKIE_DAYS} days.
- **sb-session** keeps a landlord, or one of our team, signed in until they sign out.

## Mail

Our mail goes through the company that delivers it for us. It loads nothing from elsewhere, so we do not learn whether you opened it. Once a mail has gone, its entry in our sending queue is deleted after 30 days.

## Other sites

On Map Search, your browser asks OpenFreeMap for the streets of the area in view, which tells it your IP address. A listing’s Map link opens on another site, and a video loads from its host only when you press play. Their own policies then apply.

## Backups

A backup is a copy of the site’s records and files, so what is deleted stays in earlier backups until they go. {backups} Copies that we make or download ourselves may be kept for longer. What is stored encrypted is encrypted there too.

## Your choices

For a copy of what we hold about you, or to have it corrected or erased, write to {email} from the address that you gave us. A copy leaves out identity numbers. An erasure waits until any payment, deposit or refund is settled, and the amounts then stay in our accounts without your name. If a listing named you, we may keep a scrambled code of your details, so that a landlord’s sheet does not bring them back. An erasure does not reach mail that has gone, earlier backups, what you wrote for a landlord, your name where others wrote it without your address, or what a landlord or Stripe holds.

Clearing this site’s data in your browser removes your unsent forms, your list, its cookie, your team, your progress in courses and your choice of theme.`;
