// Generated from supabase/schemas by `npm run db:migration`.
export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];
export type Row<Table extends keyof Database['public']['Tables']> = Database['public']['Tables'][Table]['Row'];

export type Database = {
  public: {
    Tables: {
      admin_changes: {
        Row: { id: number; admin_email: string; summary: string; href: string | null; created_at: string };
        Insert: { admin_email: string; summary: string; href?: string | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['admin_changes']['Insert']>;
        Relationships: [];
      };
      admin_settings: {
        Row: { setting_key: string; setting_value: Json; updated_at: string; is_sample: boolean; version: number };
        Insert: { setting_key: string; setting_value: Json; updated_at?: string; is_sample?: boolean; version?: number };
        Update: Partial<Database['public']['Tables']['admin_settings']['Insert']>;
        Relationships: [];
      };
      alerts: {
        Row: { id: string; subscriber_id: string; is_digest: boolean; query: string; filters: Json; requested_at: string; confirmed_at: string | null; checked_round: number | null; checked_at: string | null };
        Insert: { id?: string; subscriber_id: string; is_digest: boolean; query: string; filters: Json; requested_at?: string; confirmed_at?: string | null; checked_round?: number | null; checked_at?: string | null };
        Update: Partial<Database['public']['Tables']['alerts']['Insert']>;
        Relationships: [];
      };
      application_checkouts: {
        Row: { id: string; application_id: string; state: 'opening' | 'abandoned' | 'open' | 'processing' | 'expired' | 'failed' | 'paid'; fee_cents: number; deposit_cents: number; session_id: string | null; payment_intent: string | null; is_duplicate: boolean; check_at: string | null; created_at: string; disputes: Json; disputes_seen_at: string | null };
        Insert: { id?: string; application_id: string; state?: 'opening' | 'abandoned' | 'open' | 'processing' | 'expired' | 'failed' | 'paid'; fee_cents: number; deposit_cents: number; session_id?: string | null; payment_intent?: string | null; is_duplicate?: boolean; check_at?: string | null; created_at?: string; disputes?: Json; disputes_seen_at?: string | null };
        Update: Partial<Database['public']['Tables']['application_checkouts']['Insert']>;
        Relationships: [];
      };
      application_documents: {
        Row: { id: string; application_id: string | null; name: string; content_type: string; size: number; created_at: string };
        Insert: { id?: string; application_id?: string | null; name: string; content_type: string; size: number; created_at?: string };
        Update: Partial<Database['public']['Tables']['application_documents']['Insert']>;
        Relationships: [];
      };
      application_identities: {
        Row: { application_id: string; sealed: string };
        Insert: { application_id: string; sealed: string };
        Update: Partial<Database['public']['Tables']['application_identities']['Insert']>;
        Relationships: [];
      };
      application_refunds: {
        Row: { id: string; checkout_id: string; stripe_id: string | null; reason: 'deposit' | 'duplicate' | 'stripe'; state: 'requested' | 'pending' | 'succeeded' | 'failed'; amount_cents: number; failure: string | null; created_at: string };
        Insert: { id?: string; checkout_id: string; stripe_id?: string | null; reason: 'deposit' | 'duplicate' | 'stripe'; state?: 'requested' | 'pending' | 'succeeded' | 'failed'; amount_cents: number; failure?: string | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['application_refunds']['Insert']>;
        Relationships: [];
      };
      applications: {
        Row: { id: string; status: 'awaiting_payment' | 'submitted' | 'approved' | 'declined'; is_test: boolean; brand: string; listing: Json | null; answers: Json; identity_fields: string[]; email: string; search_text: string; needs_attention: boolean; idempotency_key: string | null; version: number; created_at: string; decided_at: string | null; decided_by: string | null; purged_at: string | null; has_dispute_due: boolean };
        Insert: { id?: string; status: 'awaiting_payment' | 'submitted' | 'approved' | 'declined'; is_test?: boolean; brand: string; listing?: Json | null; answers: Json; identity_fields?: string[]; needs_attention?: boolean; idempotency_key?: string | null; version?: number; created_at?: string; decided_at?: string | null; decided_by?: string | null; purged_at?: string | null; has_dispute_due?: boolean };
        Update: Partial<Database['public']['Tables']['applications']['Insert']>;
        Relationships: [];
      };
      area_centers: {
        Row: { key: string; latitude: number; longitude: number };
        Insert: { key: string; latitude: number; longitude: number };
        Update: Partial<Database['public']['Tables']['area_centers']['Insert']>;
        Relationships: [];
      };
      article_redirects: {
        Row: { old_slug: string; article_id: string };
        Insert: { old_slug: string; article_id: string };
        Update: Partial<Database['public']['Tables']['article_redirects']['Insert']>;
        Relationships: [];
      };
      articles: {
        Row: { id: string; kind: 'article' | 'tip'; slug: string; title: string; summary: string; body: string; tags: string[]; status: 'draft' | 'published'; published_at: string | null; listing_query: string | null; thumbnail: Json | null; thumbnail_alt: string; drawing_seed: number; is_sample: boolean; word_count: number; version: number; created_at: string; revised_at: string | null; updated_at: string; drafted_by: 'figures' | 'model' | null };
        Insert: { id?: string; kind: 'article' | 'tip'; slug: string; title: string; summary?: string; body?: string; tags?: string[]; status?: 'draft' | 'published'; published_at?: string | null; listing_query?: string | null; thumbnail?: Json | null; thumbnail_alt?: string; drawing_seed?: number; is_sample?: boolean; version?: number; created_at?: string; revised_at?: string | null; updated_at?: string; drafted_by?: 'figures' | 'model' | null };
        Update: Partial<Database['public']['Tables']['articles']['Insert']>;
        Relationships: [];
      };
      artist_contacts: {
        Row: { artist_id: string; email: string; phone: string | null; is_public: boolean; brand: string; consented_at: string };
        Insert: { artist_id: string; email: string; phone?: string | null; is_public?: boolean; brand: string; consented_at?: string };
        Update: Partial<Database['public']['Tables']['artist_contacts']['Insert']>;
        Relationships: [];
      };
      artists: {
        Row: { id: string; slug: string | null; status: 'pending' | 'published' | 'unpublished' | 'declined'; name: string; discipline: string; neighborhood_slug: string | null; bio: string; website: string | null; portfolio: Json; is_sample: boolean; version: number; created_at: string; updated_at: string; published_at: string | null };
        Insert: { id?: string; slug?: string | null; status?: 'pending' | 'published' | 'unpublished' | 'declined'; name: string; discipline: string; neighborhood_slug?: string | null; bio: string; website?: string | null; portfolio?: Json; is_sample?: boolean; version?: number; created_at?: string; updated_at?: string; published_at?: string | null };
        Update: Partial<Database['public']['Tables']['artists']['Insert']>;
        Relationships: [];
      };
      asked_contacts: {
        Row: { id: string; email: string; asked_on: string; is_stopped: boolean };
        Insert: { id?: string; email: string; asked_on: string; is_stopped?: boolean };
        Update: Partial<Database['public']['Tables']['asked_contacts']['Insert']>;
        Relationships: [];
      };
      buildings: {
        Row: { id: string; key: string; slug: string; address: string; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; postal_code: string | null; latitude: number | null; longitude: number | null; geocoded_latitude: number | null; geocoded_longitude: number | null; bbl: string | null; bin: string | null; is_active: boolean; is_sample: boolean; created_at: string; search_text: string; name: string | null; description: string | null; photo: Json | null; facts: Json; edits: Json; is_manual: boolean; edit_version: number; edited_at: string | null };
        Insert: { id?: string; key: string; slug: string; address: string; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; postal_code?: string | null; latitude?: number | null; longitude?: number | null; geocoded_latitude?: number | null; geocoded_longitude?: number | null; bbl?: string | null; bin?: string | null; is_active?: boolean; is_sample?: boolean; created_at?: string; name?: string | null; description?: string | null; photo?: Json | null; facts?: Json; edits?: Json; is_manual?: boolean; edit_version?: number; edited_at?: string | null };
        Update: Partial<Database['public']['Tables']['buildings']['Insert']>;
        Relationships: [];
      };
      bulletins: {
        Row: { id: string; subscriber_id: string; is_digest: boolean; sections: Json; created_at: string };
        Insert: { id?: string; subscriber_id: string; is_digest: boolean; sections: Json; created_at?: string };
        Update: Partial<Database['public']['Tables']['bulletins']['Insert']>;
        Relationships: [];
      };
      census_figures: {
        Row: { area_code: string; area_name: string; topic: 'people' | 'work' | 'housing'; last_year: number; figures: Json };
        Insert: { area_code: string; area_name: string; topic: 'people' | 'work' | 'housing'; last_year: number; figures: Json };
        Update: Partial<Database['public']['Tables']['census_figures']['Insert']>;
        Relationships: [];
      };
      chatbot_faqs: {
        Row: { id: string; question: string; answer: string; phrasings: string[]; is_active: boolean; created_at: string; version: number };
        Insert: { id?: string; question: string; answer: string; phrasings?: string[]; is_active?: boolean; created_at?: string; version?: number };
        Update: Partial<Database['public']['Tables']['chatbot_faqs']['Insert']>;
        Relationships: [];
      };
      city_syncs: {
        Row: { dataset: string; state: 'running' | 'succeeded' | 'failed' | null; file: string | null; tally: Json | null; cause: string | null; ran_at: string | null; loaded_at: string | null; synced_at: string | null; mark: Json | null };
        Insert: { dataset: string; state?: 'running' | 'succeeded' | 'failed' | null; file?: string | null; tally?: Json | null; cause?: string | null; ran_at?: string | null; loaded_at?: string | null; synced_at?: string | null; mark?: Json | null };
        Update: Partial<Database['public']['Tables']['city_syncs']['Insert']>;
        Relationships: [];
      };
      content_versions: {
        Row: { topic: string; version: number; due_at: string | null };
        Insert: { topic: string; version?: number; due_at?: string | null };
        Update: Partial<Database['public']['Tables']['content_versions']['Insert']>;
        Relationships: [];
      };
      courses: {
        Row: { id: string; title: string; summary: string; overview: string; lessons: Json; quiz: Json; is_published: boolean; position: number; version: number; updated_at: string };
        Insert: { id: string; title: string; summary: string; overview: string; lessons: Json; quiz: Json; is_published?: boolean; position?: number; version?: number; updated_at?: string };
        Update: Partial<Database['public']['Tables']['courses']['Insert']>;
        Relationships: [];
      };
      distinct_listings: {
        Row: { first_id: string; second_id: string };
        Insert: { first_id: string; second_id: string };
        Update: Partial<Database['public']['Tables']['distinct_listings']['Insert']>;
        Relationships: [];
      };
      email_clicks: {
        Row: { id: string; listing_id: string; referrer: string | null; clicked_at: string };
        Insert: { id?: string; listing_id: string; referrer?: string | null; clicked_at?: string };
        Update: Partial<Database['public']['Tables']['email_clicks']['Insert']>;
        Relationships: [];
      };
      import_changes: {
        Row: { run_id: string; outcome: 'added' | 'changed' | 'withdrawn'; position: number; sheet_row: number | null; listing_id: string | null; space: Json; fields: Json; remark: 'deleted' | 'shared' | 'returning' | null };
        Insert: { run_id: string; outcome: 'added' | 'changed' | 'withdrawn'; position: number; sheet_row?: number | null; listing_id?: string | null; space: Json; fields?: Json; remark?: 'deleted' | 'shared' | 'returning' | null };
        Update: Partial<Database['public']['Tables']['import_changes']['Insert']>;
        Relationships: [];
      };
      import_problems: {
        Row: { run_id: string; kind: 'skipped' | 'warning'; sheet_row: number; position: number; heading: string | null; message: string };
        Insert: { run_id: string; kind: 'skipped' | 'warning'; sheet_row: number; position: number; heading?: string | null; message: string };
        Update: Partial<Database['public']['Tables']['import_problems']['Insert']>;
        Relationships: [];
      };
      import_rows: {
        Row: { run_id: string; position: number; sheet_row: number; row_key: string; building_key: string; floor_key: string; space_key: string; preference: number; data: Json; listing_id: string | null; outcome: 'added' | 'changed' | 'unchanged' };
        Insert: { run_id: string; position: number; sheet_row: number; row_key: string; building_key: string; floor_key: string; space_key: string; preference: number; data: Json; listing_id?: string | null; outcome?: 'added' | 'changed' | 'unchanged' };
        Update: Partial<Database['public']['Tables']['import_rows']['Insert']>;
        Relationships: [];
      };
      import_runs: {
        Row: { id: string; source_name: string; source_url: string | null; options: Json; is_sample: boolean; state: 'mapping' | 'fetching' | 'staging' | 'previewed' | 'applying' | 'needs-confirmation' | 'published' | 'failed' | 'discarded'; expected_rows: number; report: Json; counts: Json | null; started_at: string; finished_at: string | null; origin: 'command' | 'browser' | 'sync'; started_by: string | null; revision: number; sheet_file: string | null; sheet_name: string | null; survey: Json | null; staged_rows: number; preview_key: string | null; was_stale: boolean; is_confirmed: boolean; sync_minutes: number | null; submission_id: string | null; landlord_email: string | null };
        Insert: { id?: string; source_name: string; source_url?: string | null; options?: Json; is_sample?: boolean; state?: 'mapping' | 'fetching' | 'staging' | 'previewed' | 'applying' | 'needs-confirmation' | 'published' | 'failed' | 'discarded'; expected_rows?: number; report?: Json; counts?: Json | null; started_at?: string; finished_at?: string | null; origin?: 'command' | 'browser' | 'sync'; started_by?: string | null; revision?: number; sheet_file?: string | null; sheet_name?: string | null; survey?: Json | null; staged_rows?: number; preview_key?: string | null; was_stale?: boolean; is_confirmed?: boolean; sync_minutes?: number | null; submission_id?: string | null; landlord_email?: string | null };
        Update: Partial<Database['public']['Tables']['import_runs']['Insert']>;
        Relationships: [];
      };
      inquiries: {
        Row: { id: string; kind: 'listing' | 'tour' | 'contact' | 'advertiser'; name: string; email: string; phone: string | null; move_timing: string | null; intended_use: string | null; notes: string | null; brand: string; listings: Json; idempotency_key: string | null; request_hash: string; consented_at: string; created_at: string; company: string | null; tour_times: string[]; landing_page: string | null; referrer: string | null; status: 'new' | 'contacted' | 'touring' | 'won' | 'closed' | 'spam'; version: number; search_text: string };
        Insert: { id?: string; kind?: 'listing' | 'tour' | 'contact' | 'advertiser'; name: string; email: string; phone?: string | null; move_timing?: string | null; intended_use?: string | null; notes?: string | null; brand: string; listings?: Json; idempotency_key?: string | null; request_hash: string; consented_at?: string; created_at?: string; company?: string | null; tour_times?: string[]; landing_page?: string | null; referrer?: string | null; status?: 'new' | 'contacted' | 'touring' | 'won' | 'closed' | 'spam'; version?: number };
        Update: Partial<Database['public']['Tables']['inquiries']['Insert']>;
        Relationships: [];
      };
      inquiring_visits: {
        Row: { visit_id: string; sent_on: string };
        Insert: { visit_id: string; sent_on?: string };
        Update: Partial<Database['public']['Tables']['inquiring_visits']['Insert']>;
        Relationships: [];
      };
      jobs: {
        Row: { id: string; kind: string; key: string; payload: Json; state: 'waiting' | 'done' | 'failed'; run_at: string; attempts: number; last_error: string | null; created_at: string; finished_at: string | null; is_dismissed: boolean };
        Insert: { id?: string; kind: string; key: string; payload: Json; state?: 'waiting' | 'done' | 'failed'; run_at?: string; attempts?: number; last_error?: string | null; created_at?: string; finished_at?: string | null; is_dismissed?: boolean };
        Update: Partial<Database['public']['Tables']['jobs']['Insert']>;
        Relationships: [];
      };
      lead_entries: {
        Row: { id: string; inquiry_id: string; kind: 'note' | 'status' | 'answer' | 'forward'; author: string; recipient: string | null; subject: string | null; body: string; created_at: string };
        Insert: { id?: string; inquiry_id: string; kind: 'note' | 'status' | 'answer' | 'forward'; author: string; recipient?: string | null; subject?: string | null; body: string; created_at?: string };
        Update: Partial<Database['public']['Tables']['lead_entries']['Insert']>;
        Relationships: [];
      };
      listing_confirmations: {
        Row: { listing_id: string; answer: 'available' | 'leased'; answered_by: 'contact' | 'team'; answered_at: string; status_before: string | null };
        Insert: { listing_id: string; answer: 'available' | 'leased'; answered_by: 'contact' | 'team'; answered_at?: string; status_before?: string | null };
        Update: Partial<Database['public']['Tables']['listing_confirmations']['Insert']>;
        Relationships: [];
      };
      listing_contacts: {
        Row: { listing_id: string; name: string | null; phone: string | null; email: string | null; role: string | null; company: string | null; is_direct: boolean };
        Insert: { listing_id: string; name?: string | null; phone?: string | null; email?: string | null; role?: string | null; company?: string | null };
        Update: Partial<Database['public']['Tables']['listing_contacts']['Insert']>;
        Relationships: [];
      };
      listing_events: {
        Row: { id: number; listing_id: string; occurred_on: string; rent: number | null; status: string | null; publication: string };
        Insert: { listing_id: string; occurred_on: string; rent?: number | null; status?: string | null; publication: string };
        Update: Partial<Database['public']['Tables']['listing_events']['Insert']>;
        Relationships: [];
      };
      listing_news: {
        Row: { id: number; listing_id: string; kind: 'listed' | 'priced' | 'drop' | 'available' | 'coming-soon' | 'pending' | 'leased'; rent: number | null; previous_rent: number | null; occurred_at: string; round: number | null };
        Insert: { listing_id: string; kind: 'listed' | 'priced' | 'drop' | 'available' | 'coming-soon' | 'pending' | 'leased'; rent?: number | null; previous_rent?: number | null; occurred_at?: string; round?: number | null };
        Update: Partial<Database['public']['Tables']['listing_news']['Insert']>;
        Relationships: [];
      };
      listing_overrides: {
        Row: { listing_id: string; field: string; value: Json; edited_by: string | null; edited_at: string };
        Insert: { listing_id: string; field: string; value: Json; edited_by?: string | null; edited_at?: string };
        Update: Partial<Database['public']['Tables']['listing_overrides']['Insert']>;
        Relationships: [];
      };
      listing_redirects: {
        Row: { old_slug: string; listing_id: string };
        Insert: { old_slug: string; listing_id: string };
        Update: Partial<Database['public']['Tables']['listing_redirects']['Insert']>;
        Relationships: [];
      };
      listing_reports: {
        Row: { id: string; listing_id: string; visit_id: string | null; note: string | null; reported_at: string };
        Insert: { id?: string; listing_id: string; visit_id?: string | null; note?: string | null; reported_at?: string };
        Update: Partial<Database['public']['Tables']['listing_reports']['Insert']>;
        Relationships: [];
      };
      listing_views: {
        Row: { listing_id: string; visit_id: string; viewed_at: string };
        Insert: { listing_id: string; visit_id: string; viewed_at?: string };
        Update: Partial<Database['public']['Tables']['listing_views']['Insert']>;
        Relationships: [];
      };
      listings: {
        Row: { id: string; slug: string; building_id: string; publication: 'submitted' | 'published' | 'withdrawn' | 'deleted' | 'merged'; merged_into: string | null; listing_status: 'active' | 'pending'; address: string; unit: string | null; floor: string | null; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; postal_code: string | null; latitude: number | null; longitude: number | null; map_latitude: number | null; map_longitude: number | null; is_approximate: boolean; monthly_rent: number | null; reduced_rent: number | null; square_feet: number | null; floors: number | null; type: 'loft' | 'office' | 'creative-space'; status: 'available' | 'coming-soon' | 'pending' | 'leased' | null; status_note: string | null; date_listed: string | null; available_date: string | null; lease_term: string | null; featured_level: number; pet_friendly: boolean | null; amenities: string[]; description: string | null; subway: Json | null; ferry: Json | null; include_in_comps: boolean; image_urls: string[]; floor_plan_url: string | null; video_url: string | null; photos: Json; floor_plan: Json | null; sheet_order: number; pinned_until: string | null; search_text: string; is_sample: boolean; submitted_at: string; updated_at: string; is_public: boolean; has_photo: boolean; rent: number | null; rent_per_sq_ft: number | null; home_group: string | null; edit_version: number };
        Insert: { id?: string; slug: string; building_id: string; publication?: 'submitted' | 'published' | 'withdrawn' | 'deleted' | 'merged'; merged_into?: string | null; listing_status?: 'active' | 'pending'; address: string; unit?: string | null; floor?: string | null; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; postal_code?: string | null; latitude?: number | null; longitude?: number | null; map_latitude?: number | null; map_longitude?: number | null; is_approximate?: boolean; monthly_rent?: number | null; reduced_rent?: number | null; square_feet?: number | null; floors?: number | null; type: 'loft' | 'office' | 'creative-space'; status?: 'available' | 'coming-soon' | 'pending' | 'leased' | null; status_note?: string | null; date_listed?: string | null; available_date?: string | null; lease_term?: string | null; featured_level?: number; pet_friendly?: boolean | null; amenities?: string[]; description?: string | null; subway?: Json | null; ferry?: Json | null; include_in_comps?: boolean; image_urls?: string[]; floor_plan_url?: string | null; video_url?: string | null; photos?: Json; floor_plan?: Json | null; sheet_order?: number; pinned_until?: string | null; search_text?: string; is_sample?: boolean; submitted_at?: string; updated_at?: string; edit_version?: number };
        Update: Partial<Database['public']['Tables']['listings']['Insert']>;
        Relationships: [];
      };
      market_snapshots: {
        Row: { id: string; import_name: string; snapshot_key: string; neighborhood_slug: string; period: string; period_end: string; publisher: string; sample_size: number | null; asking_rent: number | null; loft_monthly_rent: number | null; office_rent_low: number | null; office_rent_high: number | null; inventory: number | null; vacancy_rate: number | null; occupancy_rate: number | null; available_space: number | null; net_absorption: number | null; under_construction: number | null; cap_rate: number | null; sale_price: number | null; days_on_market: number | null; rent_growth: number | null; renewal_rate: number | null; is_sample: boolean; imported_at: string };
        Insert: { id?: string; import_name: string; snapshot_key: string; neighborhood_slug: string; period: string; period_end: string; publisher: string; sample_size?: number | null; asking_rent?: number | null; loft_monthly_rent?: number | null; office_rent_low?: number | null; office_rent_high?: number | null; inventory?: number | null; vacancy_rate?: number | null; occupancy_rate?: number | null; available_space?: number | null; net_absorption?: number | null; under_construction?: number | null; cap_rate?: number | null; sale_price?: number | null; days_on_market?: number | null; rent_growth?: number | null; renewal_rate?: number | null; is_sample?: boolean; imported_at?: string };
        Update: Partial<Database['public']['Tables']['market_snapshots']['Insert']>;
        Relationships: [];
      };
      password_resets: {
        Row: { email: string; id: string; token_hash: string; requested_at: string };
        Insert: { email: string; id?: string; token_hash: string; requested_at?: string };
        Update: Partial<Database['public']['Tables']['password_resets']['Insert']>;
        Relationships: [];
      };
      permits: {
        Row: { id: string; dataset: string; job_number: string; address: string; address_key: string; borough: string; postal_code: string | null; neighborhood_slug: string | null; bbl: string | null; bin: string | null; work_type: string; work: string | null; floors: string | null; description: string | null; estimated_cost: number | null; contractor: string | null; is_renewal: boolean; issued_on: string; expires_on: string | null; is_sample: boolean; search_text: string };
        Insert: { id: string; dataset: string; job_number: string; address: string; address_key: string; borough: string; postal_code?: string | null; neighborhood_slug?: string | null; bbl?: string | null; bin?: string | null; work_type: string; work?: string | null; floors?: string | null; description?: string | null; estimated_cost?: number | null; contractor?: string | null; is_renewal: boolean; issued_on: string; expires_on?: string | null; is_sample?: boolean };
        Update: Partial<Database['public']['Tables']['permits']['Insert']>;
        Relationships: [];
      };
      photos: {
        Row: { source_url: string; file: string; width: number; height: number; is_sample: boolean; created_at: string };
        Insert: { source_url: string; file: string; width: number; height: number; is_sample?: boolean; created_at?: string };
        Update: Partial<Database['public']['Tables']['photos']['Insert']>;
        Relationships: [];
      };
      presence: {
        Row: { user_id: string; page: string; online_at: string };
        Insert: { user_id: string; page: string; online_at?: string };
        Update: Partial<Database['public']['Tables']['presence']['Insert']>;
        Relationships: [];
      };
      rate_limits: {
        Row: { scope: string; subject: string; hits: number; resets_at: string };
        Insert: { scope: string; subject: string; hits: number; resets_at: string };
        Update: Partial<Database['public']['Tables']['rate_limits']['Insert']>;
        Relationships: [];
      };
      saved_listings: {
        Row: { list_key: string; listing_id: string; updated_at: string; seen_at: string };
        Insert: { list_key: string; listing_id: string; updated_at?: string; seen_at?: string };
        Update: Partial<Database['public']['Tables']['saved_listings']['Insert']>;
        Relationships: [];
      };
      search_events: {
        Row: { id: string; session_id: string; search_query: string | null; neighborhood_searched: string | null; property_type: string | null; price_range_min: number | null; price_range_max: number | null; size_range_min: number | null; size_range_max: number | null; transportation_preferences: string[]; amenities_selected: string[]; search_duration_ms: number; results_count: number; filters_applied: Json; user_clicked_properties: string[]; searched_at: string; is_followed: boolean };
        Insert: { id?: string; session_id: string; search_query?: string | null; neighborhood_searched?: string | null; property_type?: string | null; price_range_min?: number | null; price_range_max?: number | null; size_range_min?: number | null; size_range_max?: number | null; transportation_preferences?: string[]; amenities_selected?: string[]; search_duration_ms: number; results_count: number; filters_applied: Json; user_clicked_properties?: string[]; searched_at?: string; is_followed?: boolean };
        Update: Partial<Database['public']['Tables']['search_events']['Insert']>;
        Relationships: [];
      };
      signed_leases: {
        Row: { id: string; import_name: string; lease_key: string; address: string; unit: string | null; floor: string | null; building_key: string; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; latitude: number | null; longitude: number | null; type: 'loft' | 'office' | 'creative-space' | null; square_feet: number; signed_on: string; rent_per_sq_ft: number; term_months: number | null; free_months: number | null; allowance_per_sq_ft: number | null; escalation_percent: number | null; source: string; is_sample: boolean; imported_at: string };
        Insert: { id?: string; import_name: string; lease_key: string; address: string; unit?: string | null; floor?: string | null; building_key: string; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; latitude?: number | null; longitude?: number | null; type?: 'loft' | 'office' | 'creative-space' | null; square_feet: number; signed_on: string; rent_per_sq_ft: number; term_months?: number | null; free_months?: number | null; allowance_per_sq_ft?: number | null; escalation_percent?: number | null; source: string; is_sample?: boolean; imported_at?: string };
        Update: Partial<Database['public']['Tables']['signed_leases']['Insert']>;
        Relationships: [];
      };
      source_rows: {
        Row: { source_id: string; row_key: string; listing_id: string; building_key: string; floor_key: string; space_key: string; position: number; preference: number; data: Json; is_listed: boolean; changed_at: string };
        Insert: { source_id: string; row_key: string; listing_id: string; building_key: string; floor_key: string; space_key: string; position: number; preference: number; data: Json; is_listed?: boolean; changed_at?: string };
        Update: Partial<Database['public']['Tables']['source_rows']['Insert']>;
        Relationships: [];
      };
      sources: {
        Row: { id: string; name: string; url: string | null; options: Json; is_sample: boolean; imported_at: string; asks_contacts: boolean; is_manual: boolean; sync_minutes: number | null; is_paused: boolean; synced_at: string | null; landlord_email: string | null; removed_at: string | null; version: number };
        Insert: { id?: string; name: string; url?: string | null; options?: Json; is_sample?: boolean; imported_at?: string; asks_contacts?: boolean; is_manual?: boolean; sync_minutes?: number | null; is_paused?: boolean; synced_at?: string | null; landlord_email?: string | null; removed_at?: string | null; version?: number };
        Update: Partial<Database['public']['Tables']['sources']['Insert']>;
        Relationships: [];
      };
      submissions: {
        Row: { id: string; kind: 'space' | 'sheet'; status: 'pending' | 'approved' | 'declined'; name: string; email: string; phone: string | null; company: string | null; role: string; notes: string | null; brand: string; title: string; space: Json | null; photos: Json; sheet_file: string | null; sheet_url: string | null; row_count: number | null; listing_id: string | null; source_id: string | null; reply: string | null; decided_at: string | null; idempotency_key: string | null; version: number; created_at: string; search_text: string; has_files: boolean };
        Insert: { id?: string; kind: 'space' | 'sheet'; status?: 'pending' | 'approved' | 'declined'; name: string; email: string; phone?: string | null; company?: string | null; role: string; notes?: string | null; brand: string; title: string; space?: Json | null; photos?: Json; sheet_file?: string | null; sheet_url?: string | null; row_count?: number | null; listing_id?: string | null; source_id?: string | null; reply?: string | null; decided_at?: string | null; idempotency_key?: string | null; version?: number; created_at?: string };
        Update: Partial<Database['public']['Tables']['submissions']['Insert']>;
        Relationships: [];
      };
      subscribers: {
        Row: { id: string; email: string; inbox_key: string; brand: string; pace: 'prompt' | 'daily'; heard: string; confirmed_at: string | null; created_at: string; is_paused: boolean };
        Insert: { id: string; email: string; inbox_key: string; brand: string; pace?: 'prompt' | 'daily'; heard?: string; confirmed_at?: string | null; created_at?: string; is_paused?: boolean };
        Update: Partial<Database['public']['Tables']['subscribers']['Insert']>;
        Relationships: [];
      };
      tax_lots: {
        Row: { bbl: string; address_key: string | null; address: string | null; postal_code: string | null; year_built: number | null; year_altered: number | null; floors: number | null; building_count: number | null; lot_area: number | null; building_area: number | null; office_area: number | null; factory_area: number | null; building_class: string | null; zoning: string | null; historic_district: string | null; version: string; is_sample: boolean; read_at: string };
        Insert: { bbl: string; address_key?: string | null; address?: string | null; postal_code?: string | null; year_built?: number | null; year_altered?: number | null; floors?: number | null; building_count?: number | null; lot_area?: number | null; building_area?: number | null; office_area?: number | null; factory_area?: number | null; building_class?: string | null; zoning?: string | null; historic_district?: string | null; version: string; is_sample?: boolean; read_at?: string };
        Update: Partial<Database['public']['Tables']['tax_lots']['Insert']>;
        Relationships: [];
      };
      unknown_questions: {
        Row: { id: string; question: string; user_context: string; asked_at: string; wording: string };
        Insert: { id?: string; question: string; user_context: string; asked_at?: string };
        Update: Partial<Database['public']['Tables']['unknown_questions']['Insert']>;
        Relationships: [];
      };
      unused_photos: {
        Row: { file: string; unused_since: string; is_discarded: boolean };
        Insert: { file: string; unused_since?: string; is_discarded?: boolean };
        Update: Partial<Database['public']['Tables']['unused_photos']['Insert']>;
        Relationships: [];
      };
      upload_parts: {
        Row: { upload_id: string; part: number; created_at: string; bytes: number; sender: string | null };
        Insert: { upload_id: string; part: number; created_at?: string; bytes?: number; sender?: string | null };
        Update: Partial<Database['public']['Tables']['upload_parts']['Insert']>;
        Relationships: [];
      };
      user_roles: {
        Row: { user_id: string; role: string; email: string; granted_at: string };
        Insert: { user_id: string; role: string; email: string; granted_at?: string };
        Update: Partial<Database['public']['Tables']['user_roles']['Insert']>;
        Relationships: [];
      };
    };
    Views: Record<never, never>;
    Functions: {
      add_course: { Args: { course_id: string; course_title: string }; Returns: undefined };
      add_lead_entry: { Args: { lead_id: string; entry: Json; seen_version?: number }; Returns: undefined };
      add_sample_past: { Args: { spaces: Json }; Returns: undefined };
      admin_accounts: { Args: never; Returns: Json };
      admin_building: { Args: { wanted: string }; Returns: Json };
      admin_buildings: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      admin_listing: { Args: { wanted: string }; Returns: Json };
      admin_listing_ids: { Args: { filters: Json; take: number }; Returns: string[] };
      admin_listings: { Args: { filters: Json; sort: string; skip: number; take: number }; Returns: Json };
      admit_upload_part: { Args: { upload: string; part_number: number; size: number; most_waiting_bytes: number; visitor?: string; hourly_parts?: number; most_own_bytes?: number }; Returns: undefined };
      answer_for_spaces: { Args: { contact_id: string; listing_ids: string[]; given: string }; Returns: undefined };
      applied_migrations: { Args: never; Returns: string[] };
      apply_import: { Args: { import_id: string; max_withdrawn_share: number }; Returns: undefined };
      approve_space: { Args: { submission: string; seen_version: number; corrections: Json; space: Json; edits: Json; pictures: Json }; Returns: Json };
      approve_submission: { Args: { submission: string; made: Json }; Returns: undefined };
      article_address: { Args: { page_slug: string }; Returns: Json };
      article_page: { Args: { page_slug: string }; Returns: Json };
      article_tags: { Args: never; Returns: Json };
      artist_sitemap_entries: { Args: never; Returns: Json };
      ask_contacts: { Args: never; Returns: undefined };
      begin_checkout: { Args: { application: string; fee: number; deposit: number }; Returns: string };
      browse_articles: { Args: { wanted_kind: string; skip: number; take: number; wanted_tag?: string }; Returns: Json };
      browse_listings: { Args: { filters: Json; group_sizes: Json }; Returns: Json };
      building_page: { Args: { page_slug: string; take: number }; Returns: Json };
      building_postal_codes: { Args: never; Returns: string[] };
      building_records: { Args: { page_slug: string; take: number }; Returns: Json };
      building_sitemap_entries: { Args: { skip: number; take: number }; Returns: Json };
      buildings_needing_lots: { Args: { take: number; after?: string }; Returns: Json };
      can_still_apply: { Args: { application: string }; Returns: boolean };
      catalogue_summary: { Args: never; Returns: Json };
      change_settings: { Args: { changes: Json }; Returns: undefined };
      check_listing: { Args: { listing: string; given?: string }; Returns: Json };
      claim_jobs: { Args: { job_kind: string; batch_size: number; lease_seconds: number }; Returns: Row<'jobs'>[] };
      clear_sample_data: { Args: never; Returns: boolean };
      compile_bulletins: { Args: { batch_size: number; max_queued: number; mails_a_day: Json; max_spaces: number }; Returns: number };
      confirm_alert: { Args: { subscriber: string; alert: string; max_alerts: number }; Returns: undefined };
      confirm_listings: { Args: { listing_ids: string[] }; Returns: number };
      confirm_source: { Args: { source: string }; Returns: number };
      contact_spaces: { Args: { contact_id: string; period_days: number; skip: number; take: number }; Returns: Json };
      count_applications: { Args: { patterns: string[] }; Returns: Json };
      count_leads: { Args: { patterns: string[]; of_kind?: string; first_day?: string; last_day?: string }; Returns: Json };
      count_request: { Args: { scope: string; subject: string; allowed: number; window_seconds: number }; Returns: undefined };
      count_tasks: { Args: { stale_days: number }; Returns: Json };
      create_building: { Args: { place: Json; profile: Json; changes: Json }; Returns: string };
      create_listing: { Args: { new_id: string; space: Json; edits: Json; pictures: Json }; Returns: Json };
      current_content_versions: { Args: never; Returns: Row<'content_versions'>[] };
      decide_application: { Args: { application: string; decision: string; seen_version: number; admin_email: string; can_ask_stripe: boolean }; Returns: undefined };
      decline_submission: { Args: { submission: string; seen_version: number; message: string; is_silent: boolean }; Returns: undefined };
      delete_article: { Args: { article_id: string; expected_version: number }; Returns: string };
      delete_artist: { Args: { artist_id: string; shown_version: number }; Returns: string };
      delete_building: { Args: { wanted: string }; Returns: string };
      delete_course: { Args: { course_id: string; shown_version: number }; Returns: string };
      delete_expired_rows: { Args: never; Returns: undefined };
      delete_faq: { Args: { faq_id: string; shown_version: number }; Returns: string };
      delete_lead: { Args: { lead_id: string; seen_version: number }; Returns: undefined };
      delete_listings: { Args: { listing_ids: string[] }; Returns: number };
      discard_imports: { Args: { import_ids: string[] }; Returns: number };
      discard_unused_photos: { Args: { kept_days: number }; Returns: undefined };
      dismiss_jobs: { Args: { only_id?: string; only_kind?: string }; Returns: number };
      dismiss_questions: { Args: { question_ids: string[] }; Returns: number };
      duplicate_listings: { Args: { skip: number; take: number; chosen?: string[] }; Returns: Json };
      edit_building: { Args: { wanted: string; version: number; profile: Json; changes: Json; released: string[] }; Returns: undefined };
      edit_listings: { Args: { listing_ids: string[]; changes: Json; released: string[]; version?: number }; Returns: number };
      edit_source: { Args: { source: string; seen_version: number; changes: Json }; Returns: undefined };
      export_listings: { Args: { skip: number; take: number }; Returns: Json };
      failing_sources: { Args: never; Returns: string[] };
      feature_listings: { Args: { listing_ids: string[] }; Returns: number };
      find_comparables: { Args: { kind: string; subjects: Json; rules: Json }; Returns: Json };
      finish_job: { Args: { job_id: string; attempt: number; failure?: string; retry_seconds?: number }; Returns: undefined };
      finish_staging: { Args: { import_id: string; job_revision: number }; Returns: undefined };
      forget_old_events: { Args: { kept_days: number }; Returns: undefined };
      forget_old_lists: { Args: { kept_days: number }; Returns: undefined };
      forget_old_visits: { Args: { kept_days: number }; Returns: undefined };
      has_building_page: { Args: { page_slug: string }; Returns: boolean };
      has_real_market_data: { Args: never; Returns: boolean };
      has_role: { Args: { _user_id: string; _role: string }; Returns: boolean };
      is_admin: { Args: never; Returns: boolean };
      job_counts: { Args: never; Returns: Json };
      lead_funnel: { Args: { first_day: string }; Returns: Json };
      lead_page: { Args: { lead_id: string }; Returns: Json };
      list_articles: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      listing_checks: { Args: { list: string; stale_days: number; skip: number; take: number; source?: string; query?: string }; Returns: Json };
      listing_flow: { Args: never; Returns: Json };
      listing_freshness: { Args: { listing: string }; Returns: Json };
      listing_page: { Args: { page_slug: string }; Returns: Json };
      listing_problems: { Args: { limits: Json; kinds: string[]; shown: string; skip: number; take: number }; Returns: Json };
      listing_slug: { Args: { reference: string }; Returns: string };
      map_cells: { Args: { filters: Json; cell_width: number; cell_height: number; min_rate: number; max_rate: number }; Returns: Json };
      map_extent: { Args: { filters: Json }; Returns: Json };
      market_history: { Args: { min_rate: number; max_rate: number; month_count: number; place?: string; space_type?: string }; Returns: Json };
      market_imports: { Args: never; Returns: Json };
      market_report: { Args: { min_rate: number; max_rate: number; bucket_edges: number[] }; Returns: Json };
      market_summary: { Args: { min_rate: number; max_rate: number }; Returns: Json };
      matching_positions: { Args: { filters: Json }; Returns: Json };
      merge_listings: { Args: { kept_id: string; duplicate_id: string }; Returns: Json };
      open_news_round: { Args: { mails_a_day: Json }; Returns: boolean };
      override_listings: { Args: { listing_ids: string[]; changes: Json; released?: string[] }; Returns: number };
      preview_alert: { Args: { filters: Json; take: number }; Returns: Json };
      preview_retag: { Args: { edit: Json; max_tags: number }; Returns: Json };
      publish_import: { Args: { import_id: string; max_withdrawn_share: number }; Returns: Json };
      publish_market_import: { Args: { kind: string; sheet_name: string; sheet_rows: Json; max_removed_share: number; as_sample: boolean }; Returns: Json };
      purge_application: { Args: { application: string }; Returns: undefined };
      purge_old_applications: { Args: { retention_days: number }; Returns: undefined };
      queue_checkout_checks: { Args: never; Returns: undefined };
      queue_city_sync: { Args: { run: Json; every_days?: number }; Returns: undefined };
      queue_photo_sweep: { Args: never; Returns: undefined };
      rates_by_size: { Args: { min_size: number; max_size: number; min_rate: number; max_rate: number }; Returns: Json };
      read_bulletin: { Args: { bulletin: string }; Returns: Json };
      record_checkout: { Args: { checkout: string; seen: Json }; Returns: undefined };
      record_disputes: { Args: { checkout: string; seen: Json; seen_at: string }; Returns: undefined };
      record_geocode: { Args: { building: string; place: Json }; Returns: undefined };
      record_photo: { Args: { url: string; stored_file: string; stored_width: number; stored_height: number }; Returns: undefined };
      record_presence: { Args: { visit: string; path: string; visitor: string; minute_limit: number }; Returns: Json };
      remove_admin: { Args: { address: string }; Returns: undefined };
      remove_source: { Args: { source: string }; Returns: Json };
      report_listing: { Args: { listing: string; visitor: string; hourly_limit: number; brand: string; visit?: string; said?: string }; Returns: undefined };
      request_alert: { Args: { person: Json; wanted: Json; visitor: string; limits: Json }; Returns: undefined };
      request_alerts_link: { Args: { address: string; visitor: string; limits: Json }; Returns: undefined };
      request_apply: { Args: { import_id: string; seen_revision: number; confirmed: boolean; max_withdrawn_share: number }; Returns: boolean };
      request_preview: { Args: { import_id: string; seen_revision: number; choices: Json }; Returns: undefined };
      request_refund: { Args: { checkout: string }; Returns: string };
      restore_listings: { Args: { listing_ids: string[] }; Returns: number };
      retag_articles: { Args: { edit: Json; max_tags: number; fingerprint: string }; Returns: number };
      retry_jobs: { Args: { lease_seconds: number; only_id?: string; only_kind?: string }; Returns: number };
      retry_source_photos: { Args: { source: string }; Returns: number };
      review_artists: { Args: { shown_status: string; words: string; skip: number; take: number }; Returns: Json };
      save_article: { Args: { fields: Json; article_id?: string; expected_version?: number; suggested_slug?: string }; Returns: Json };
      save_articles: { Args: { changes: Json }; Returns: undefined };
      save_artist: { Args: { shown_version: number; profile: Json; contact: Json; note: string }; Returns: undefined };
      save_course: { Args: { course_id: string; shown_version: number; course: Json }; Returns: undefined };
      save_faq: { Args: { faq: Json; settles: string[]; most: number }; Returns: string };
      save_settings: { Args: { changes: Json; form_keys: string[]; shown_version: number }; Returns: undefined };
      search_admin_changes: { Args: { words: string; skip: number; take: number }; Returns: Json };
      search_analytics: { Args: { first_day: string; last_day: string; size_edges: number[]; take: number }; Returns: Json };
      search_applications: { Args: { patterns: string[]; tab: string; skip: number; take: number }; Returns: Row<'applications'>[] };
      search_buildings: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      search_by_commute: { Args: { filters: Json; times: Json; skip: number; take: number }; Returns: Json };
      search_leads: { Args: { patterns: string[]; take: number; skip?: number; after_id?: string; after_time?: string; of_status?: string; of_kind?: string; first_day?: string; last_day?: string }; Returns: Row<'inquiries'>[] };
      search_listings: { Args: { filters: Json; sort: string; skip: number; take: number }; Returns: Json };
      search_permits: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      search_subscribers: { Args: { term: string; tab: string; skip: number; take: number }; Returns: Json };
      set_include_in_comps: { Args: { included?: boolean; only_id?: string; filters?: Json }; Returns: number };
      shared_listings: { Args: { short_ids: string[] }; Returns: Json };
      sitemap_entries: { Args: { skip: number; take: number }; Returns: Json };
      source_photos: { Args: { source: string; skip: number; take: number }; Returns: Json };
      source_summaries: { Args: { source_ids: string[] }; Returns: Json };
      stage_import_batch: { Args: { import_id: string; job_revision: number; rows_before: number; batch: Json }; Returns: boolean };
      stage_import_rows: { Args: { import_id: string; batch: Json }; Returns: undefined };
      standing_run: { Args: { source: string }; Returns: Row<'import_runs'>[] };
      start_sync: { Args: { source: string; admin_email?: string; delay_seconds?: number }; Returns: string };
      stop_import: { Args: { import_id: string; job_revision: number; cause: string }; Returns: undefined };
      store_census_figures: { Args: { batch: Json }; Returns: number };
      store_lots: { Args: { batch: Json }; Returns: Json };
      store_permits: { Args: { batch: Json }; Returns: undefined };
      store_submission: { Args: { form: Json; visitor: string; hourly_limit: number }; Returns: string };
      submit_application: { Args: { form: Json; document_ids: string[]; listing?: string }; Returns: Json };
      submit_artist: { Args: { profile: Json; contact: Json }; Returns: boolean };
      submit_inquiry: { Args: { form: Json; listing_ids: string[]; visitor: string; hourly_limit: number }; Returns: string };
      submit_without_payment: { Args: { application: string; can_ask_stripe: boolean }; Returns: undefined };
      subscribers_json: { Args: { subscriber_ids: string[] }; Returns: Json };
      sync_saved_listings: { Args: { list: string; added: string[]; removed: string[]; max_items: number }; Returns: Json };
      tend_imports: { Args: never; Returns: undefined };
      tidy_subscriptions: { Args: { days_to_confirm: number }; Returns: undefined };
      unanswered_questions: { Args: { words: string; skip: number; take: number }; Returns: Json };
      user_id_by_email: { Args: { address: string }; Returns: string };
      visitors_online: { Args: { take: number }; Returns: Json };
    };
  };
};
