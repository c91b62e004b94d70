// What each table has to do with a person. people.db.test.ts fails on any table that is missing here.

const names = (text: string) => text.trim().split(/\s+/);

/** Read by `private.records_of`, and so on a person's page, in their export and in their erasure. */
export const EXPORTED = names(`
  inquiries tenant_leads lead_entries tenants conversations conversation_events message_attachments tours offers
  applications application_identities application_documents ledger_entries subscribers alerts bulletins
  wanted_posts wanted_offers shortlists shortlist_people shortlist_browsers shortlist_leads shortlist_spaces shortlist_notes
  shortlist_photos shortlist_votes saved_listings unknown_questions submissions artists artist_contacts
  landlord_members landlord_invitations weekly_mail_stops tour_feeds sources listing_contacts asked_contacts jobs admin_changes
`);

/** Other people's records that may name someone. `private.places_of_mention` has their columns, which an erasure blanks. */
export const MENTIONING = names(`
  backup_runs sent_forms listing_reports search_events listings listing_overrides shelved_overrides listing_proposals landlord_pages
  source_rows former_source_rows past_editions import_runs import_rows import_changes import_edits import_problems
`);

/** By reason. */
export const EXCEPTIONS = {
  'Secrets that would open an account. An erasure deletes them': names('sign_in_links password_resets'),
  'An admin is never erased': names('user_roles applied_sign_in'),
  'Amounts and Stripe’s ids, which the ledger sums up. They stay, on an application that names nobody':
    names('checkouts refunds'),
  'Ids and times that go with the conversation or the post': names('first_replies wanted_matches wanted_asides'),
  'Filled only while an import is written, when an erasure is refused': names(
    'editions former_listings former_contacts former_buildings',
  ),
  'A backup or an upload on its way, deleted within hours': names('transfers transfer_parts upload_parts'),
  'Random ids or hashes that keep a “no” standing': names(
    'refusals stopped_alerts ended_posts ended_memberships erased_contacts',
  ),
  'Counts under a random id or a hash, which no address leads to': names(
    'rate_limits presence listing_views listing_saves email_clicks inquiring_visits',
  ),
  'About a landlord as a business, and none of its people': names(
    'landlords handed_landlords former_holders landlord_photos tour_hosts open_houses promotions',
  ),
  'What the operator wrote or set, and edits in place': names(
    'admin_settings articles article_redirects courses chatbot_faqs keyrings secrets content_versions backup_plan backups launch_proofs',
  ),
  'About spaces and places, or the city’s public records': names(`
    buildings listing_blocks listing_confirmations listing_events listing_merges listing_news listing_redirects
    distinct_listings confirmed_rents photos unused_photos area_centers market_rows market_snapshots signed_leases
    city_syncs tax_lots permits census_figures
  `),
};
