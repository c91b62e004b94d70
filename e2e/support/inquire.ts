let visitor = 0;

/** Sends an inquiry, each time from another address where the site trusts a proxy. */
export const inquire = (site, listing, email, address = `visitor-${visitor++}`) =>
  fetch(`${site.url}/api/inquiries`, {
    method: 'POST',
    headers: { 'x-forwarded-for': address },
    body: JSON.stringify({
      name: 'A Tenant',
      email,
      moveTiming: 'ASAP',
      intendedUse: 'Office',
      consent: true,
      listingIds: [listing.id],
    }),
  });
