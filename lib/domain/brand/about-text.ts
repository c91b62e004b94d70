export const ABOUT_TEXT = `## For tenants

[Search](/) offices, studios and creative lofts, mainly in Brooklyn, Queens and Manhattan. Save the ones you like to My List, and ask about all of them in one inquiry. You need no account.

Request a tour from any space’s page, or save a search as an [alert](/subscribers) to hear of new spaces by mail. The [Creative Corner](/creative-corner) has articles, free courses on leasing and a directory of artists.

## For landlords and managers

We list your spaces from the spreadsheet that you already keep, and tenants can write to you or call you straight from each listing. When a space leaves your sheet, it leaves the search. [List your spaces](/advertise).

## Our numbers

Rents and sizes come from the people who list each space. Where one is not known, we say so, and leave it out of our figures. The figures on each [neighborhood page](/neighborhoods) are asking rents, and state how many listings they come from. The page of a space on the market says when a person last confirmed it.`;
