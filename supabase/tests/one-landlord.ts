/** It is in all that only the landlord, its tenant and the desk may read. */
export const SECRET = 'Zanzibar';
/** It is in what only the desk may read of the landlord's space: an application, and where its row came from. */
export const DESKS_SECRET = 'Quetzal';

/** After `SEED`, makes the source 'sheet' its landlord's, with its imports and a tenant who waits for an answer. */
export const ONE_LANDLORD = [
  `update landlords set name = '${SECRET} Holdings'`,
  `update sources set landlord_id = (select id from landlords) where name = 'sheet'`,
  `update import_runs set landlord_id = (select id from landlords)`,
  `insert into listing_overrides (listing_id, field, value) select id, 'origin', '"${DESKS_SECRET}"' from listings`,
  `update listing_proposals set typed = '{"address": "9 ${SECRET} St"}'`,
  `update import_edits set key = repeat('c', 32), kind = 'clash', is_open = true, by_landlord = true, stated = '{"monthly_rent": 3000}',
    space = '{"address": "1 Open St", "unit": null, "floor": null}', listing_id = edit.listing_id, edited_at = edit.edited_at
    from listing_overrides as edit where field = 'lease_term' and edit.listing_id = (select id from listings where address = '1 Open St')`,
  `update wanted_offers set message = '${SECRET} terms'`,
  `select submit_inquiry(
    '{"kind": "listing", "name": "${SECRET} Tenant", "email": "a@example.com", "notes": "${SECRET} words", "brand": "lofts", "request_hash": "one"}',
    array(select id from listings where address = '1 Open St'), 'visitor', 30)`,
  `select private.decide_lead(id, 'desk') from inquiries where request_hash = 'one'`,
  `insert into offers (conversation_id, event_id, number, side, claimed_at, state, open_until, space, terms, accepted_on, parties)
    select event.conversation_id, event.id, 2, 'tenant', 'epoch', 'signed', open_until, space, terms || '{"tenant": "${SECRET} LLC"}', open_until,
      '{"landlord": null, "address": "1 Open St", "unit": null, "floor": null, "borough": null, "isSample": false}'
    from offers, conversation_events as event where inquiry_id = (select id from inquiries where request_hash = 'one')`,
  `update applications set listing = (select private.copy_listings(array[id]) -> 0 from listings where address = '1 Open St'), answers = answers || '{"lastName": "${DESKS_SECRET}"}'`,
  `update application_identities set sealed = '${DESKS_SECRET}'`,
];
