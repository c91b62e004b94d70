import { ENDING_TERMS } from '#lib/domain/promotions/wording';

/** A change to it is a change to `TEXTS_UPDATED`. */
export const TERMS_TEXT = `## Our role

{role} We are not a party to any lease, and an inquiry does not reserve a space or commit you to one.

## Listings

Landlords, managers and brokers supply the listings, and a space can change in price or be leased without notice. Sizes are as stated to us, and in New York they are usually rentable rather than usable square feet. Confirm the rent, the size and the permitted use before you sign. A listing marked as a sample is not a real space.

## What you send us to publish

Send a space, a spreadsheet or an artist’s profile only if it is accurate, and yours to offer. You keep your rights in its words and pictures, and allow us to show them on this site and in its mail. We may review it first, and may correct, decline or remove it.

## Tours and offers

An offer on this site, even one that is accepted, and its letter of intent bind nobody. Either side may walk away until both have signed a lease. Keep the private links in our mail to yourself, since whoever has one can read your conversations and write in your name.

## Applications and fees

Searching and inquiring are free. Where a listing offers APPLY, the form says before you start whether payment is taken online. {fees} A refund returns to the card or account that paid. Apply in your own name, and give answers that are true.

## Promoted spaces

A landlord may pay to promote a space, where the workspace offers that. Such a card says Promoted, and appears only in searches that it matches. A promotion starts when it is paid for, does not renew, and promises no number of views or inquiries. ${ENDING_TERMS}

## Figures and guides

Unless a figure names another source, it describes the listings on this site, not the whole market. Forecasts and commute times are estimates. None of our figures, guides, articles, courses or chatbot answers is legal, tax or financial advice.

## Using the site

- Send inquiries in your own name, and only about space that interests you.
- Do not use a listing’s contact details to advertise to its contact.
- Do not disrupt the site, or republish photos, which belong to their owners.

Our [privacy policy](/privacy) says what we record.

## Liability

The site is provided as it is. As far as the law allows, we are not liable for loss that comes from relying on it, or from the sites that it links to.

## Corrections

To report a mistake, or to have a listing or photo taken down, write to {email}.`;
