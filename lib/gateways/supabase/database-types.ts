// Generated from supabase/schemas by `npm run db:migration`.
import { z } from 'zod';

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
      application_documents: {
        Row: { id: string; application_id: string | null; name: string; content_type: string; size: number; created_at: string; key_id: string | null };
        Insert: { id?: string; application_id?: string | null; name: string; content_type: string; size: number; created_at?: string; key_id?: string | null };
        Update: Partial<Database['public']['Tables']['application_documents']['Insert']>;
        Relationships: [];
      };
      application_identities: {
        Row: { application_id: string; sealed: string };
        Insert: { application_id: string; sealed: string };
        Update: Partial<Database['public']['Tables']['application_identities']['Insert']>;
        Relationships: [];
      };
      applications: {
        Row: { id: string; status: 'awaiting_payment' | 'submitted' | 'approved' | 'declined'; is_test: boolean; brand: string; listing: Json | null; answers: Json; identity_fields: string[]; email: string; search_text: string; needs_attention: boolean; idempotency_key: string | null; version: number; created_at: string; decided_at: string | null; decided_by: string | null; purged_at: string | null; has_dispute_due: boolean; offer_id: string | null; fee_cents: number; deposit_cents: number };
        Insert: { id?: string; status: 'awaiting_payment' | 'submitted' | 'approved' | 'declined'; is_test?: boolean; brand: string; listing?: Json | null; answers: Json; identity_fields?: string[]; needs_attention?: boolean; idempotency_key?: string | null; version?: number; created_at?: string; decided_at?: string | null; decided_by?: string | null; purged_at?: string | null; has_dispute_due?: boolean; offer_id?: string | null; fee_cents?: number; deposit_cents?: number };
        Update: Partial<Database['public']['Tables']['applications']['Insert']>;
        Relationships: [];
      };
      applied_sign_in: {
        Row: { is_only: boolean; hash: string };
        Insert: { is_only?: boolean; hash: string };
        Update: Partial<Database['public']['Tables']['applied_sign_in']['Insert']>;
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
      backup_plan: {
        Row: { id: boolean; place: Json; is_daily: boolean; keep_days: number; keep_weeks: number; version: number; created_at: string };
        Insert: { id?: boolean; place?: Json; is_daily?: boolean; keep_days?: number; keep_weeks?: number; version?: number; created_at?: string };
        Update: Partial<Database['public']['Tables']['backup_plan']['Insert']>;
        Relationships: [];
      };
      backup_runs: {
        Row: { id: string; kind: 'daily' | 'manual' | 'restore'; hour: string | null; state: 'waiting' | 'running' | 'done' | 'failed'; sealed_request: string | null; outcome: string | null; created_at: string; touched_at: string };
        Insert: { id?: string; kind: 'daily' | 'manual' | 'restore'; hour?: string | null; state?: 'waiting' | 'running' | 'done' | 'failed'; sealed_request?: string | null; outcome?: string | null; created_at?: string; touched_at?: string };
        Update: Partial<Database['public']['Tables']['backup_runs']['Insert']>;
        Relationships: [];
      };
      backups: {
        Row: { place: string; name: string; kind: 'daily' | 'manual' | 'before-restore' | 'found'; made_at: string; proved_at: string | null; bytes: number; row_count: number | null; file_count: number | null; caveat: string | null; is_missing: boolean };
        Insert: { place: string; name: string; kind: 'daily' | 'manual' | 'before-restore' | 'found'; made_at: string; proved_at?: string | null; bytes?: number; row_count?: number | null; file_count?: number | null; caveat?: string | null; is_missing?: boolean };
        Update: Partial<Database['public']['Tables']['backups']['Insert']>;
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
      checkouts: {
        Row: { id: string; application_id: string | null; promotion_id: string | null; state: 'opening' | 'abandoned' | 'open' | 'processing' | 'expired' | 'failed' | 'paid'; fee_cents: number; deposit_cents: number; session_id: string | null; payment_intent: string | null; is_duplicate: boolean; repeated_lines: string[]; is_outdated: boolean; check_at: string | null; created_at: string; disputes: Json; disputes_seen_at: string | null };
        Insert: { id?: string; application_id?: string | null; promotion_id?: string | null; state?: 'opening' | 'abandoned' | 'open' | 'processing' | 'expired' | 'failed' | 'paid'; fee_cents: number; deposit_cents: number; session_id?: string | null; payment_intent?: string | null; is_duplicate?: boolean; repeated_lines?: string[]; is_outdated?: boolean; check_at?: string | null; created_at?: string; disputes?: Json; disputes_seen_at?: string | null };
        Update: Partial<Database['public']['Tables']['checkouts']['Insert']>;
        Relationships: [];
      };
      city_syncs: {
        Row: { dataset: string; state: 'running' | 'succeeded' | 'failed' | null; file: string | null; percent_read: number | null; tally: Json | null; cause: string | null; ran_at: string | null; loaded_at: string | null; synced_at: string | null; mark: Json | null };
        Insert: { dataset: string; state?: 'running' | 'succeeded' | 'failed' | null; file?: string | null; percent_read?: number | null; tally?: Json | null; cause?: string | null; ran_at?: string | null; loaded_at?: string | null; synced_at?: string | null; mark?: Json | null };
        Update: Partial<Database['public']['Tables']['city_syncs']['Insert']>;
        Relationships: [];
      };
      confirmed_rents: {
        Row: { listing_id: string; rent: number; square_feet: number };
        Insert: { listing_id: string; rent: number; square_feet: number };
        Update: Partial<Database['public']['Tables']['confirmed_rents']['Insert']>;
        Relationships: [];
      };
      content_versions: {
        Row: { topic: string; version: number; due_at: string | null };
        Insert: { topic: string; version?: number; due_at?: string | null };
        Update: Partial<Database['public']['Tables']['content_versions']['Insert']>;
        Relationships: [];
      };
      conversation_events: {
        Row: { id: string; conversation_id: string; position: number; kind: 'inquiry' | 'message' | 'handed' | 'returned' | 'tour-booked' | 'tour-moved' | 'tour-cancelled' | 'offer' | 'offer-accepted' | 'offer-declined' | 'offer-withdrawn' | 'offer-expired' | 'fell-through' | 'signed' | 'signed-undone' | 'space-taken' | 'space-freed' | 'applied' | 'consent-given' | 'consent-withdrawn'; side: 'tenant' | 'desk' | 'landlord'; author: string | null; body: string; details: Json; inquiry_id: string | null; created_at: string; landlord_id: string | null; awaits_answer: boolean };
        Insert: { id?: string; conversation_id: string; position: number; kind: 'inquiry' | 'message' | 'handed' | 'returned' | 'tour-booked' | 'tour-moved' | 'tour-cancelled' | 'offer' | 'offer-accepted' | 'offer-declined' | 'offer-withdrawn' | 'offer-expired' | 'fell-through' | 'signed' | 'signed-undone' | 'space-taken' | 'space-freed' | 'applied' | 'consent-given' | 'consent-withdrawn'; side: 'tenant' | 'desk' | 'landlord'; author?: string | null; body?: string; details?: Json; inquiry_id?: string | null; created_at?: string; landlord_id?: string | null; awaits_answer?: boolean };
        Update: Partial<Database['public']['Tables']['conversation_events']['Insert']>;
        Relationships: [];
      };
      conversations: {
        Row: { id: string; tenant_id: string; listing: Json | null; listing_id: string | null; brand: string; landlord_id: string | null; handed_at: string | null; is_overdue: boolean; purged_at: string | null; created_at: string; inquiry_id: string | null; tenant_name: string; is_void: boolean; last_at: string; waiting_since: string | null; has_messages: boolean; stage: 'inquired' | 'talking' | 'touring' | 'offer' | 'agreed' | 'signed' | 'lost'; stage_at: string | null; talked_at: string | null; shown_to: string | null; shown_at: string | null; shown_waiting_since: string | null };
        Insert: { id?: string; tenant_id: string; listing?: Json | null; brand: string; landlord_id?: string | null; handed_at?: string | null; is_overdue?: boolean; purged_at?: string | null; created_at?: string; inquiry_id?: string | null; tenant_name?: string; is_void?: boolean; last_at?: string; waiting_since?: string | null; has_messages?: boolean; stage?: 'inquired' | 'talking' | 'touring' | 'offer' | 'agreed' | 'signed' | 'lost'; stage_at?: string | null; talked_at?: string | null; shown_to?: string | null; shown_at?: string | null; shown_waiting_since?: string | null };
        Update: Partial<Database['public']['Tables']['conversations']['Insert']>;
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
      editions: {
        Row: { id: string; run_id: string; run_revision: number; opened_at: string; source_id: string | null; is_new_source: boolean; batch_rows: number; last_key_withdrawn: string; changed_count: number };
        Insert: { id?: string; run_id: string; run_revision: number; opened_at?: string; source_id?: string | null; is_new_source?: boolean; batch_rows: number; last_key_withdrawn?: string; changed_count?: number };
        Update: Partial<Database['public']['Tables']['editions']['Insert']>;
        Relationships: [];
      };
      email_clicks: {
        Row: { id: string; listing_id: string; referrer: string | null; clicked_at: string };
        Insert: { id?: string; listing_id: string; referrer?: string | null; clicked_at?: string };
        Update: Partial<Database['public']['Tables']['email_clicks']['Insert']>;
        Relationships: [];
      };
      ended_memberships: {
        Row: { id: string };
        Insert: { id: string };
        Update: Partial<Database['public']['Tables']['ended_memberships']['Insert']>;
        Relationships: [];
      };
      ended_posts: {
        Row: { id: string; withdrawn_at: string | null; removed_at: string | null };
        Insert: { id: string; withdrawn_at?: string | null; removed_at?: string | null };
        Update: Partial<Database['public']['Tables']['ended_posts']['Insert']>;
        Relationships: [];
      };
      erased_contacts: {
        Row: { fingerprint: string };
        Insert: { fingerprint: string };
        Update: Partial<Database['public']['Tables']['erased_contacts']['Insert']>;
        Relationships: [];
      };
      first_replies: {
        Row: { landlord_id: string; conversation_id: string; asked_at: string; replied_at: string | null };
        Insert: { landlord_id: string; conversation_id: string; asked_at: string; replied_at?: string | null };
        Update: Partial<Database['public']['Tables']['first_replies']['Insert']>;
        Relationships: [];
      };
      former_buildings: {
        Row: { id: string; former: Json };
        Insert: { id: string; former: Json };
        Update: Partial<Database['public']['Tables']['former_buildings']['Insert']>;
        Relationships: [];
      };
      former_contacts: {
        Row: { listing_id: string; contact: Json | null };
        Insert: { listing_id: string; contact?: Json | null };
        Update: Partial<Database['public']['Tables']['former_contacts']['Insert']>;
        Relationships: [];
      };
      former_holders: {
        Row: { source_id: string; landlord_id: string; left_at: string };
        Insert: { source_id: string; landlord_id: string; left_at?: string };
        Update: Partial<Database['public']['Tables']['former_holders']['Insert']>;
        Relationships: [];
      };
      former_listings: {
        Row: { id: string; slug: string; building_id: string; publication: string; merged_into: string | null; listing_status: string; address: string; unit: string | null; floor: string | null; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; postal_code: string | null; latitude: number | null; longitude: number | null; map_latitude: number | null; map_longitude: number | null; is_approximate: boolean; monthly_rent: number | null; reduced_rent: number | null; rent_hold: string | null; square_feet: number | null; floors: number | null; type: string; status: string | null; status_note: string | null; date_listed: string | null; available_date: string | null; due_on: string | null; counted_wait: string | null; lease_term: string | null; featured_level: number; pet_friendly: boolean | null; amenities: string[]; description: string | null; subway: Json | null; ferry: Json | null; include_in_comps: boolean; stated_facts: Json; text_facts: Json | null; facts: Json; image_urls: string[]; floor_plan_url: string | null; video_url: string | null; photos: Json; floor_plan: Json | null; sheet_order: number; pinned_until: string | null; search_text: string; is_sample: boolean; is_from_first_import: boolean; submitted_at: string; updated_at: string; is_public: boolean; has_photo: boolean; rent: number | null; rent_per_sq_ft: number | null; home_group: string | null; edit_version: number; edition: string | null; claimed_at: string };
        Insert: { id?: string; slug: string; building_id: string; publication?: string; merged_into?: string | null; listing_status?: string; address: string; unit?: string | null; floor?: string | null; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; postal_code?: string | null; latitude?: number | null; longitude?: number | null; map_latitude?: number | null; map_longitude?: number | null; is_approximate?: boolean; monthly_rent?: number | null; reduced_rent?: number | null; rent_hold?: string | null; square_feet?: number | null; floors?: number | null; type: string; status?: string | null; status_note?: string | null; date_listed?: string | null; available_date?: string | null; due_on?: string | null; counted_wait?: string | null; lease_term?: string | null; featured_level?: number; pet_friendly?: boolean | null; amenities?: string[]; description?: string | null; subway?: Json | null; ferry?: Json | null; include_in_comps?: boolean; stated_facts?: Json; text_facts?: Json | null; image_urls?: string[]; floor_plan_url?: string | null; video_url?: string | null; photos?: Json; floor_plan?: Json | null; sheet_order?: number; pinned_until?: string | null; search_text?: string; is_sample?: boolean; is_from_first_import?: boolean; submitted_at?: string; updated_at?: string; edit_version?: number; edition?: string | null; claimed_at?: string };
        Update: Partial<Database['public']['Tables']['former_listings']['Insert']>;
        Relationships: [];
      };
      former_source_rows: {
        Row: { edition: string; row_key: string; former: Json | null; listing_id: string | null };
        Insert: { edition: string; row_key: string; former?: Json | null; listing_id?: string | null };
        Update: Partial<Database['public']['Tables']['former_source_rows']['Insert']>;
        Relationships: [];
      };
      handed_landlords: {
        Row: { landlord_id: string; handed_at: string };
        Insert: { landlord_id: string; handed_at?: string };
        Update: Partial<Database['public']['Tables']['handed_landlords']['Insert']>;
        Relationships: [];
      };
      import_changes: {
        Row: { run_id: string; outcome: 'added' | 'changed' | 'withdrawn'; position: number; sheet_row: number | null; sheet_tab: string | null; listing_id: string | null; space: Json; fields: Json; remark: 'deleted' | 'shared' | 'returning' | 'takeover' | 'withheld' | null };
        Insert: { run_id: string; outcome: 'added' | 'changed' | 'withdrawn'; position: number; sheet_row?: number | null; sheet_tab?: string | null; listing_id?: string | null; space: Json; fields?: Json; remark?: 'deleted' | 'shared' | 'returning' | 'takeover' | 'withheld' | null };
        Update: Partial<Database['public']['Tables']['import_changes']['Insert']>;
        Relationships: [];
      };
      import_edits: {
        Row: { run_id: string; key: string; listing_id: string; part: string; kind: 'clash' | 'agreed' | 'stays'; position: number; space: Json; edit: Json; stated: Json; by_landlord: boolean; edited_at: string; choice: 'edit' | 'sheet' | null; is_open: boolean; released: Json | null };
        Insert: { run_id: string; key: string; listing_id: string; part: string; kind: 'clash' | 'agreed' | 'stays'; position: number; space: Json; edit: Json; stated: Json; by_landlord: boolean; edited_at: string; choice?: 'edit' | 'sheet' | null; is_open?: boolean; released?: Json | null };
        Update: Partial<Database['public']['Tables']['import_edits']['Insert']>;
        Relationships: [];
      };
      import_problems: {
        Row: { run_id: string; kind: 'skipped' | 'warning'; sheet_row: number; sheet_tab: string | null; position: number; heading: string | null; message: string };
        Insert: { run_id: string; kind: 'skipped' | 'warning'; sheet_row: number; sheet_tab?: string | null; position: number; heading?: string | null; message: string };
        Update: Partial<Database['public']['Tables']['import_problems']['Insert']>;
        Relationships: [];
      };
      import_rows: {
        Row: { run_id: string; position: number; sheet_row: number; sheet_tab: string | null; row_key: string; building_key: string; floor_key: string; space_key: string; preference: number; data: Json; text_facts: Json | null; listing_id: string | null; outcome: 'added' | 'changed' | 'unchanged'; claimed_at: string; is_takeover: boolean; is_shared: boolean };
        Insert: { run_id: string; position: number; sheet_row: number; sheet_tab?: string | null; row_key: string; building_key: string; floor_key: string; space_key: string; preference: number; data: Json; text_facts?: Json | null; listing_id?: string | null; outcome?: 'added' | 'changed' | 'unchanged'; claimed_at?: string; is_takeover?: boolean; is_shared?: boolean };
        Update: Partial<Database['public']['Tables']['import_rows']['Insert']>;
        Relationships: [];
      };
      import_runs: {
        Row: { id: string; source_name: string; source_url: string | null; options: Json; is_sample: boolean; state: 'mapping' | 'fetching' | 'staging' | 'previewed' | 'applying' | 'needs-confirmation' | 'published' | 'failed' | 'discarded' | 'undone'; expected_rows: number; report: Json; counts: Json | null; started_at: string; finished_at: string | null; origin: 'command' | 'browser' | 'sync' | 'removal' | 'undo'; undoes: string | null; started_by: string | null; revision: number; sheet_file: string | null; sheet_name: string | null; survey: Json | null; staged_rows: number; preview_key: string | null; was_stale: boolean; is_confirmed: boolean; is_separate: boolean; sync_minutes: number | null; submission_id: string | null; landlord_email: string | null; landlord_id: string | null; review: 'waiting' | 'approved' | 'declined' | null; reply: string | null; sheet_hash: number | null; ahead_of: string | null; step: string; step_reached: number; changes_hash: number };
        Insert: { id?: string; source_name: string; source_url?: string | null; options?: Json; is_sample?: boolean; state?: 'mapping' | 'fetching' | 'staging' | 'previewed' | 'applying' | 'needs-confirmation' | 'published' | 'failed' | 'discarded' | 'undone'; expected_rows?: number; report?: Json; counts?: Json | null; started_at?: string; finished_at?: string | null; origin?: 'command' | 'browser' | 'sync' | 'removal' | 'undo'; undoes?: string | null; started_by?: string | null; revision?: number; sheet_file?: string | null; sheet_name?: string | null; survey?: Json | null; staged_rows?: number; preview_key?: string | null; was_stale?: boolean; is_confirmed?: boolean; is_separate?: boolean; sync_minutes?: number | null; submission_id?: string | null; landlord_email?: string | null; landlord_id?: string | null; review?: 'waiting' | 'approved' | 'declined' | null; reply?: string | null; sheet_hash?: number | null; ahead_of?: string | null; step?: string; step_reached?: number; changes_hash?: number };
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
      keyrings: {
        Row: { id: string; is_current: boolean; key_ids: string[]; copies: string[]; version: number };
        Insert: { id: string; is_current: boolean; key_ids: string[]; copies: string[]; version?: number };
        Update: Partial<Database['public']['Tables']['keyrings']['Insert']>;
        Relationships: [];
      };
      landlord_invitations: {
        Row: { id: string; landlord_id: string; email: string; invited_by: string | null; submission_id: string | null; invited_at: string };
        Insert: { id?: string; landlord_id: string; email: string; invited_by?: string | null; submission_id?: string | null; invited_at?: string };
        Update: Partial<Database['public']['Tables']['landlord_invitations']['Insert']>;
        Relationships: [];
      };
      landlord_members: {
        Row: { user_id: string; landlord_id: string; email: string; id: string; has_password: boolean; joined_at: string };
        Insert: { user_id: string; landlord_id: string; email: string; id?: string; has_password?: boolean; joined_at?: string };
        Update: Partial<Database['public']['Tables']['landlord_members']['Insert']>;
        Relationships: [];
      };
      landlord_pages: {
        Row: { landlord_id: string; is_on: boolean; slug: string | null; former_slugs: string[]; name: string | null; about: string | null; proposal: Json | null; proposed_at: string; declined_note: string | null; version: number; updated_at: string; is_public: boolean; is_waiting: boolean };
        Insert: { landlord_id: string; is_on?: boolean; slug?: string | null; former_slugs?: string[]; name?: string | null; about?: string | null; proposal?: Json | null; proposed_at?: string; declined_note?: string | null; version?: number; updated_at?: string };
        Update: Partial<Database['public']['Tables']['landlord_pages']['Insert']>;
        Relationships: [];
      };
      landlord_photos: {
        Row: { name: string; landlord_id: string | null; created_at: string };
        Insert: { name: string; landlord_id?: string | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['landlord_photos']['Insert']>;
        Relationships: [];
      };
      landlords: {
        Row: { id: string; name: string; is_reviewed: boolean; is_sample: boolean; version: number; created_at: string };
        Insert: { id?: string; name: string; is_reviewed?: boolean; is_sample?: boolean; version?: number; created_at?: string };
        Update: Partial<Database['public']['Tables']['landlords']['Insert']>;
        Relationships: [];
      };
      launch_proofs: {
        Row: { step: 'claims' | 'legal' | 'mail' | 'stripe'; digest: string; proved_at: string };
        Insert: { step: 'claims' | 'legal' | 'mail' | 'stripe'; digest: string; proved_at: string };
        Update: Partial<Database['public']['Tables']['launch_proofs']['Insert']>;
        Relationships: [];
      };
      lead_entries: {
        Row: { id: string; inquiry_id: string; kind: 'note' | 'status' | 'answer' | 'forward'; author: string; recipient: string | null; subject: string | null; body: string; listing_ids: string[] | null; created_at: string };
        Insert: { id?: string; inquiry_id: string; kind: 'note' | 'status' | 'answer' | 'forward'; author: string; recipient?: string | null; subject?: string | null; body: string; listing_ids?: string[] | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['lead_entries']['Insert']>;
        Relationships: [];
      };
      ledger_entries: {
        Row: { id: string; account_id: string; payment_id: string; line: 'fee' | 'deposit' | 'promotion'; kind: 'paid' | 'refunding' | 'refunded' | 'disputed' | 'owed_back'; source: string; cents: number; posted_at: string };
        Insert: { id?: string; account_id: string; payment_id: string; line: 'fee' | 'deposit' | 'promotion'; kind: 'paid' | 'refunding' | 'refunded' | 'disputed' | 'owed_back'; source?: string; cents: number; posted_at?: string };
        Update: Partial<Database['public']['Tables']['ledger_entries']['Insert']>;
        Relationships: [];
      };
      listing_blocks: {
        Row: { patch: number; everyone: number; plausibly_priced: number; exactly_placed: number; west: number | null; south: number | null; east: number | null; north: number | null; borough: string | null; neighborhood: string | null; neighborhood_slug: string | null; rents: number[]; latitudes: number[]; longitudes: number[]; ids: string[]; sizes: number[]; smallest: number[]; sets: Json };
        Insert: { patch: number; everyone: number; plausibly_priced: number; exactly_placed: number; west?: number | null; south?: number | null; east?: number | null; north?: number | null; borough?: string | null; neighborhood?: string | null; neighborhood_slug?: string | null; rents: number[]; latitudes: number[]; longitudes: number[]; ids: string[]; sizes: number[]; smallest: number[]; sets: Json };
        Update: Partial<Database['public']['Tables']['listing_blocks']['Insert']>;
        Relationships: [];
      };
      listing_confirmations: {
        Row: { listing_id: string; answer: 'available' | 'leased'; answered_by: 'contact' | 'team' | 'landlord'; answered_at: string; status_before: string | null };
        Insert: { listing_id: string; answer: 'available' | 'leased'; answered_by: 'contact' | 'team' | 'landlord'; answered_at?: string; status_before?: string | null };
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
        Row: { id: number; listing_id: string; occurred_on: string; rent: number | null; status: string | null; publication: string; edition: string | null; is_correction: boolean; is_held: boolean };
        Insert: { listing_id: string; occurred_on: string; rent?: number | null; status?: string | null; publication: string; edition?: string | null; is_correction?: boolean; is_held?: boolean };
        Update: Partial<Database['public']['Tables']['listing_events']['Insert']>;
        Relationships: [];
      };
      listing_merges: {
        Row: { duplicate_id: string; kept_id: string; merged_at: string };
        Insert: { duplicate_id: string; kept_id: string; merged_at?: string };
        Update: Partial<Database['public']['Tables']['listing_merges']['Insert']>;
        Relationships: [];
      };
      listing_news: {
        Row: { id: number; listing_id: string; kind: 'listed' | 'priced' | 'drop' | 'available' | 'coming-soon' | 'pending' | 'leased'; rent: number | null; previous_rent: number | null; occurred_at: string; round: number | null };
        Insert: { listing_id: string; kind: 'listed' | 'priced' | 'drop' | 'available' | 'coming-soon' | 'pending' | 'leased'; rent?: number | null; previous_rent?: number | null; occurred_at?: string; round?: number | null };
        Update: Partial<Database['public']['Tables']['listing_news']['Insert']>;
        Relationships: [];
      };
      listing_overrides: {
        Row: { listing_id: string; field: string; value: Json; edited_by: string | null; edited_at: string; by_landlord: boolean };
        Insert: { listing_id: string; field: string; value: Json; edited_by?: string | null; edited_at?: string; by_landlord?: boolean };
        Update: Partial<Database['public']['Tables']['listing_overrides']['Insert']>;
        Relationships: [];
      };
      listing_proposals: {
        Row: { id: string; landlord_id: string; listing_id: string | null; is_new: boolean; space_key: string | null; typed: Json; replaced: Json; released: string[]; rent_change: 'correction' | 'price'; puts_back: boolean; state: 'waiting' | 'approved' | 'declined'; reason: string | null; sent_by: string; sent_at: string; decided_at: string | null; version: number };
        Insert: { id?: string; landlord_id: string; listing_id?: string | null; is_new?: boolean; space_key?: string | null; typed?: Json; replaced?: Json; released?: string[]; rent_change?: 'correction' | 'price'; puts_back?: boolean; state?: 'waiting' | 'approved' | 'declined'; reason?: string | null; sent_by: string; sent_at?: string; decided_at?: string | null; version?: number };
        Update: Partial<Database['public']['Tables']['listing_proposals']['Insert']>;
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
      listing_saves: {
        Row: { listing_id: string; list_key: string; saved_at: string };
        Insert: { listing_id: string; list_key: string; saved_at?: string };
        Update: Partial<Database['public']['Tables']['listing_saves']['Insert']>;
        Relationships: [];
      };
      listing_views: {
        Row: { listing_id: string; visit_id: string; viewed_at: string };
        Insert: { listing_id: string; visit_id: string; viewed_at?: string };
        Update: Partial<Database['public']['Tables']['listing_views']['Insert']>;
        Relationships: [];
      };
      listings: {
        Row: { id: string; slug: string; building_id: string; publication: 'submitted' | 'published' | 'withdrawn' | 'deleted' | 'merged' | 'undone'; merged_into: string | null; listing_status: 'active' | 'pending'; address: string; unit: string | null; floor: string | null; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; postal_code: string | null; latitude: number | null; longitude: number | null; map_latitude: number | null; map_longitude: number | null; is_approximate: boolean; monthly_rent: number | null; reduced_rent: number | null; rent_hold: 'asking' | 'reduced' | null; square_feet: number | null; floors: number | null; type: 'loft' | 'office' | 'creative-space'; status: 'available' | 'coming-soon' | 'pending' | 'leased' | null; status_note: string | null; date_listed: string | null; available_date: string | null; due_on: string | null; counted_wait: string | null; lease_term: string | null; featured_level: number; pet_friendly: boolean | null; amenities: string[]; description: string | null; subway: Json | null; ferry: Json | null; include_in_comps: boolean; stated_facts: Json; text_facts: Json | null; facts: Json; image_urls: string[]; floor_plan_url: string | null; video_url: string | null; photos: Json; floor_plan: Json | null; sheet_order: number; pinned_until: string | null; search_text: string; is_sample: boolean; is_from_first_import: boolean; submitted_at: string; updated_at: string; is_public: boolean; has_photo: boolean; rent: number | null; rent_per_sq_ft: number | null; home_group: string | null; edit_version: number; edition: string | null; claimed_at: string };
        Insert: { id?: string; slug: string; building_id: string; publication?: 'submitted' | 'published' | 'withdrawn' | 'deleted' | 'merged' | 'undone'; merged_into?: string | null; listing_status?: 'active' | 'pending'; address: string; unit?: string | null; floor?: string | null; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; postal_code?: string | null; latitude?: number | null; longitude?: number | null; map_latitude?: number | null; map_longitude?: number | null; is_approximate?: boolean; monthly_rent?: number | null; reduced_rent?: number | null; rent_hold?: 'asking' | 'reduced' | null; square_feet?: number | null; floors?: number | null; type: 'loft' | 'office' | 'creative-space'; status?: 'available' | 'coming-soon' | 'pending' | 'leased' | null; status_note?: string | null; date_listed?: string | null; available_date?: string | null; due_on?: string | null; counted_wait?: string | null; lease_term?: string | null; featured_level?: number; pet_friendly?: boolean | null; amenities?: string[]; description?: string | null; subway?: Json | null; ferry?: Json | null; include_in_comps?: boolean; stated_facts?: Json; text_facts?: Json | null; image_urls?: string[]; floor_plan_url?: string | null; video_url?: string | null; photos?: Json; floor_plan?: Json | null; sheet_order?: number; pinned_until?: string | null; search_text?: string; is_sample?: boolean; is_from_first_import?: boolean; submitted_at?: string; updated_at?: string; edit_version?: number; edition?: string | null; claimed_at?: string };
        Update: Partial<Database['public']['Tables']['listings']['Insert']>;
        Relationships: [];
      };
      market_rows: {
        Row: { id: number; kind: 'snapshots' | 'leases'; key: string; import_name: string; data: Json; is_sample: boolean; imported_at: string };
        Insert: { kind: 'snapshots' | 'leases'; key: string; import_name: string; data: Json; is_sample?: boolean; imported_at?: string };
        Update: Partial<Database['public']['Tables']['market_rows']['Insert']>;
        Relationships: [];
      };
      market_snapshots: {
        Row: { id: string; import_name: string; snapshot_key: string; neighborhood_slug: string; period: string; period_end: string; publisher: string; sample_size: number | null; asking_rent: number | null; loft_monthly_rent: number | null; office_rent_low: number | null; office_rent_high: number | null; inventory: number | null; vacancy_rate: number | null; occupancy_rate: number | null; available_space: number | null; net_absorption: number | null; under_construction: number | null; cap_rate: number | null; sale_price: number | null; days_on_market: number | null; rent_growth: number | null; renewal_rate: number | null; is_sample: boolean; imported_at: string };
        Insert: { id?: string; import_name: string; snapshot_key: string; neighborhood_slug: string; period: string; period_end: string; publisher: string; sample_size?: number | null; asking_rent?: number | null; loft_monthly_rent?: number | null; office_rent_low?: number | null; office_rent_high?: number | null; inventory?: number | null; vacancy_rate?: number | null; occupancy_rate?: number | null; available_space?: number | null; net_absorption?: number | null; under_construction?: number | null; cap_rate?: number | null; sale_price?: number | null; days_on_market?: number | null; rent_growth?: number | null; renewal_rate?: number | null; is_sample?: boolean; imported_at?: string };
        Update: Partial<Database['public']['Tables']['market_snapshots']['Insert']>;
        Relationships: [];
      };
      message_attachments: {
        Row: { id: string; event_id: string | null; name: string; content_type: string; size: number; key_id: string; created_at: string };
        Insert: { id?: string; event_id?: string | null; name: string; content_type: string; size: number; key_id: string; created_at?: string };
        Update: Partial<Database['public']['Tables']['message_attachments']['Insert']>;
        Relationships: [];
      };
      offers: {
        Row: { id: string; conversation_id: string; event_id: string; number: number; side: 'tenant' | 'desk' | 'landlord'; terms: Json; space: Json; owner_id: string | null; claimed_at: string; state: 'open' | 'replaced' | 'declined' | 'withdrawn' | 'expired' | 'lapsed' | 'accepted' | 'fell-through' | 'signed'; open_until: string; created_at: string; accepted_on: string | null; parties: Json | null; held_listing_id: string | null; held_from: Json | null; signed_on: string | null; tenant_consents: boolean; host_consents: boolean; lease_key: string | null };
        Insert: { id?: string; conversation_id: string; event_id: string; number: number; side: 'tenant' | 'desk' | 'landlord'; terms: Json; space: Json; owner_id?: string | null; claimed_at: string; state?: 'open' | 'replaced' | 'declined' | 'withdrawn' | 'expired' | 'lapsed' | 'accepted' | 'fell-through' | 'signed'; open_until: string; created_at?: string; accepted_on?: string | null; parties?: Json | null; held_listing_id?: string | null; held_from?: Json | null; signed_on?: string | null; tenant_consents?: boolean; host_consents?: boolean; lease_key?: string | null };
        Update: Partial<Database['public']['Tables']['offers']['Insert']>;
        Relationships: [];
      };
      open_houses: {
        Row: { id: string; host_id: string; listing_id: string; building_id: string; starts_at: string; ends_at: string; parties: number };
        Insert: { id?: string; host_id: string; listing_id: string; building_id: string; starts_at: string; ends_at: string; parties: number };
        Update: Partial<Database['public']['Tables']['open_houses']['Insert']>;
        Relationships: [];
      };
      password_resets: {
        Row: { email: string; id: string; token_hash: string; requested_at: string };
        Insert: { email: string; id?: string; token_hash: string; requested_at?: string };
        Update: Partial<Database['public']['Tables']['password_resets']['Insert']>;
        Relationships: [];
      };
      past_editions: {
        Row: { id: string; run_id: string; source_id: string; opened_at: string; closed_at: string; last_event_id: number; former_source: Json | null; buildings: Json };
        Insert: { id: string; run_id: string; source_id: string; opened_at: string; closed_at?: string; last_event_id: number; former_source?: Json | null; buildings: Json };
        Update: Partial<Database['public']['Tables']['past_editions']['Insert']>;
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
      promotions: {
        Row: { id: string; landlord_id: string | null; listing_id: string; title: string; landlord_name: string; brand: string; days: number; cents: number; area: string; place: number; state: 'held' | 'released' | 'running' | 'ended' | 'unplaced'; reason: 'ran' | 'refunded' | 'disputed' | 'stopped' | 'leased' | 'withdrawn' | 'merged' | 'moved' | 'transferred' | 'full' | 'doubled' | null; held_until: string; starts_at: string | null; ends_at: string | null; figures: Json | null; needs_attention: boolean; created_at: string };
        Insert: { id?: string; landlord_id?: string | null; listing_id: string; title: string; landlord_name: string; brand: string; days: number; cents: number; area: string; place: number; state?: 'held' | 'released' | 'running' | 'ended' | 'unplaced'; reason?: 'ran' | 'refunded' | 'disputed' | 'stopped' | 'leased' | 'withdrawn' | 'merged' | 'moved' | 'transferred' | 'full' | 'doubled' | null; held_until?: string; starts_at?: string | null; ends_at?: string | null; figures?: Json | null; needs_attention?: boolean; created_at?: string };
        Update: Partial<Database['public']['Tables']['promotions']['Insert']>;
        Relationships: [];
      };
      rate_limits: {
        Row: { scope: string; subject: string; hits: number; resets_at: string };
        Insert: { scope: string; subject: string; hits: number; resets_at: string };
        Update: Partial<Database['public']['Tables']['rate_limits']['Insert']>;
        Relationships: [];
      };
      refunds: {
        Row: { id: string; checkout_id: string; stripe_id: string | null; reason: 'fee' | 'deposit' | 'promotion' | 'duplicate' | 'unused' | 'stripe' | 'outside'; line: 'fee' | 'deposit' | 'promotion' | null; state: 'requested' | 'pending' | 'succeeded' | 'failed'; amount_cents: number; failure: string | null; created_at: string; failed_at: string | null };
        Insert: { id?: string; checkout_id: string; stripe_id?: string | null; reason: 'fee' | 'deposit' | 'promotion' | 'duplicate' | 'unused' | 'stripe' | 'outside'; line?: 'fee' | 'deposit' | 'promotion' | null; state?: 'requested' | 'pending' | 'succeeded' | 'failed'; amount_cents: number; failure?: string | null; created_at?: string; failed_at?: string | null };
        Update: Partial<Database['public']['Tables']['refunds']['Insert']>;
        Relationships: [];
      };
      refusals: {
        Row: { id: string; kind: 'inquiry' | 'space-offer' | 'tenant-consent' | 'host-consent' };
        Insert: { id: string; kind: 'inquiry' | 'space-offer' | 'tenant-consent' | 'host-consent' };
        Update: Partial<Database['public']['Tables']['refusals']['Insert']>;
        Relationships: [];
      };
      saved_listings: {
        Row: { list_key: string; listing_id: string; updated_at: string; seen_at: string; shown_as: string | null };
        Insert: { list_key: string; listing_id: string; updated_at?: string; seen_at?: string; shown_as?: string | null };
        Update: Partial<Database['public']['Tables']['saved_listings']['Insert']>;
        Relationships: [];
      };
      search_events: {
        Row: { id: string; session_id: string; search_query: string | null; neighborhood_searched: string | null; property_type: string | null; price_range_min: number | null; price_range_max: number | null; size_range_min: number | null; size_range_max: number | null; transportation_preferences: string[]; amenities_selected: string[]; search_duration_ms: number; results_count: number; filters_applied: Json; user_clicked_properties: string[]; searched_at: string; is_followed: boolean };
        Insert: { id?: string; session_id: string; search_query?: string | null; neighborhood_searched?: string | null; property_type?: string | null; price_range_min?: number | null; price_range_max?: number | null; size_range_min?: number | null; size_range_max?: number | null; transportation_preferences?: string[]; amenities_selected?: string[]; search_duration_ms: number; results_count: number; filters_applied: Json; user_clicked_properties?: string[]; searched_at?: string; is_followed?: boolean };
        Update: Partial<Database['public']['Tables']['search_events']['Insert']>;
        Relationships: [];
      };
      secrets: {
        Row: { name: string; sealed: string | null; saved_at: string; is_paused: boolean };
        Insert: { name: string; sealed?: string | null; saved_at?: string; is_paused?: boolean };
        Update: Partial<Database['public']['Tables']['secrets']['Insert']>;
        Relationships: [];
      };
      sent_forms: {
        Row: { key_hash: string; content_hash: string; outcome: Json | null; sent_at: string };
        Insert: { key_hash: string; content_hash: string; outcome?: Json | null; sent_at?: string };
        Update: Partial<Database['public']['Tables']['sent_forms']['Insert']>;
        Relationships: [];
      };
      shelved_overrides: {
        Row: { listing_id: string; claimed_at: string; field: string; value: Json; edited_by: string | null; edited_at: string; by_landlord: boolean };
        Insert: { listing_id: string; claimed_at: string; field: string; value: Json; edited_by?: string | null; edited_at: string; by_landlord?: boolean };
        Update: Partial<Database['public']['Tables']['shelved_overrides']['Insert']>;
        Relationships: [];
      };
      shortlist_browsers: {
        Row: { shortlist_id: string; list_key: string; person_id: string | null; is_owner: boolean; editor_round: number; is_collecting: boolean };
        Insert: { shortlist_id: string; list_key: string; person_id?: string | null; is_owner?: boolean; editor_round: number; is_collecting?: boolean };
        Update: Partial<Database['public']['Tables']['shortlist_browsers']['Insert']>;
        Relationships: [];
      };
      shortlist_leads: {
        Row: { inquiry_id: string; shortlist_id: string; person_id: string | null };
        Insert: { inquiry_id: string; shortlist_id: string; person_id?: string | null };
        Update: Partial<Database['public']['Tables']['shortlist_leads']['Insert']>;
        Relationships: [];
      };
      shortlist_notes: {
        Row: { id: string; space_id: string; person_id: string | null; body: string; created_at: string };
        Insert: { id?: string; space_id: string; person_id?: string | null; body: string; created_at?: string };
        Update: Partial<Database['public']['Tables']['shortlist_notes']['Insert']>;
        Relationships: [];
      };
      shortlist_people: {
        Row: { id: string; shortlist_id: string; name: string; home: string | null; joined_at: string };
        Insert: { id?: string; shortlist_id: string; name: string; home?: string | null; joined_at?: string };
        Update: Partial<Database['public']['Tables']['shortlist_people']['Insert']>;
        Relationships: [];
      };
      shortlist_photos: {
        Row: { id: string; space_id: string | null; person_id: string | null; created_at: string };
        Insert: { id?: string; space_id?: string | null; person_id?: string | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['shortlist_photos']['Insert']>;
        Relationships: [];
      };
      shortlist_spaces: {
        Row: { id: string; shortlist_id: string; listing: Json; listing_id: string; last_event: number | null; added_by: string | null; added_at: string; is_removed: boolean };
        Insert: { id?: string; shortlist_id: string; listing: Json; last_event?: number | null; added_by?: string | null; added_at?: string; is_removed?: boolean };
        Update: Partial<Database['public']['Tables']['shortlist_spaces']['Insert']>;
        Relationships: [];
      };
      shortlist_votes: {
        Row: { space_id: string; person_id: string; vote: 'yes' | 'maybe' | 'no'; voted_at: string };
        Insert: { space_id: string; person_id: string; vote: 'yes' | 'maybe' | 'no'; voted_at?: string };
        Update: Partial<Database['public']['Tables']['shortlist_votes']['Insert']>;
        Relationships: [];
      };
      shortlists: {
        Row: { id: string; title: string; owner_round: number; editor_round: number; viewer_round: number; has_editor_link: boolean; has_viewer_link: boolean; request_key: string | null; changed_at: string; created_at: string };
        Insert: { id?: string; title: string; owner_round?: number; editor_round?: number; viewer_round?: number; has_editor_link?: boolean; has_viewer_link?: boolean; request_key?: string | null; changed_at?: string; created_at?: string };
        Update: Partial<Database['public']['Tables']['shortlists']['Insert']>;
        Relationships: [];
      };
      sign_in_links: {
        Row: { id: string; email: string; invitation_id: string | null; next_page: string | null; expires_at: string };
        Insert: { id?: string; email: string; invitation_id?: string | null; next_page?: string | null; expires_at: string };
        Update: Partial<Database['public']['Tables']['sign_in_links']['Insert']>;
        Relationships: [];
      };
      signed_leases: {
        Row: { id: string; import_name: string; lease_key: string; address: string; unit: string | null; floor: string | null; building_key: string; neighborhood: string | null; neighborhood_slug: string | null; borough: string | null; latitude: number | null; longitude: number | null; type: 'loft' | 'office' | 'creative-space' | null; square_feet: number; signed_on: string; rent_per_sq_ft: number; term_months: number | null; free_months: number | null; allowance_per_sq_ft: number | null; escalation_percent: number | null; source: string; is_sample: boolean; imported_at: string };
        Insert: { id?: string; import_name: string; lease_key: string; address: string; unit?: string | null; floor?: string | null; building_key: string; neighborhood?: string | null; neighborhood_slug?: string | null; borough?: string | null; latitude?: number | null; longitude?: number | null; type?: 'loft' | 'office' | 'creative-space' | null; square_feet: number; signed_on: string; rent_per_sq_ft: number; term_months?: number | null; free_months?: number | null; allowance_per_sq_ft?: number | null; escalation_percent?: number | null; source: string; is_sample?: boolean; imported_at?: string };
        Update: Partial<Database['public']['Tables']['signed_leases']['Insert']>;
        Relationships: [];
      };
      source_rows: {
        Row: { source_id: string; row_key: string; listing_id: string; building_key: string; floor_key: string; space_key: string; position: number; preference: number; data: Json; is_listed: boolean; changed_at: string; claimed_at: string; is_displaced: boolean };
        Insert: { source_id: string; row_key: string; listing_id: string; building_key: string; floor_key: string; space_key: string; position: number; preference: number; data: Json; is_listed?: boolean; changed_at?: string; claimed_at?: string; is_displaced?: boolean };
        Update: Partial<Database['public']['Tables']['source_rows']['Insert']>;
        Relationships: [];
      };
      sources: {
        Row: { id: string; name: string; url: string | null; options: Json; is_sample: boolean; imported_at: string; asks_contacts: boolean; is_manual: boolean; sync_minutes: number | null; is_paused: boolean; synced_at: string | null; landlord_email: string | null; landlord_id: string | null; removed_at: string | null; version: number };
        Insert: { id?: string; name: string; url?: string | null; options?: Json; is_sample?: boolean; imported_at?: string; asks_contacts?: boolean; is_manual?: boolean; sync_minutes?: number | null; is_paused?: boolean; synced_at?: string | null; landlord_email?: string | null; landlord_id?: string | null; removed_at?: string | null; version?: number };
        Update: Partial<Database['public']['Tables']['sources']['Insert']>;
        Relationships: [];
      };
      stopped_alerts: {
        Row: { id: string };
        Insert: { id: string };
        Update: Partial<Database['public']['Tables']['stopped_alerts']['Insert']>;
        Relationships: [];
      };
      submissions: {
        Row: { id: string; kind: 'space' | 'sheet'; status: 'pending' | 'approved' | 'declined'; name: string; email: string; phone: string | null; company: string | null; role: string; notes: string | null; brand: string; title: string; space: Json | null; photos: Json; sheet_file: string | null; sheet_url: string | null; row_count: number | null; listing_id: string | null; source_id: string | null; outcome: Json | null; file_kept_until: string | null; reply: string | null; decided_at: string | null; idempotency_key: string | null; version: number; created_at: string; search_text: string; has_files: boolean };
        Insert: { id?: string; kind: 'space' | 'sheet'; status?: 'pending' | 'approved' | 'declined'; name: string; email: string; phone?: string | null; company?: string | null; role: string; notes?: string | null; brand: string; title: string; space?: Json | null; photos?: Json; sheet_file?: string | null; sheet_url?: string | null; row_count?: number | null; listing_id?: string | null; source_id?: string | null; outcome?: Json | null; file_kept_until?: string | null; reply?: string | null; decided_at?: string | null; idempotency_key?: string | null; version?: number; created_at?: string };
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
        Row: { bbl: string; address_key: string | null; address: string | null; postal_code: string | null; year_built: number | null; year_altered: number | null; floors: number | null; building_count: number | null; lot_area: number | null; building_area: number | null; office_area: number | null; factory_area: number | null; building_class: string | null; zoning: string | null; historic_district: string | null; zoning_districts: string[] | null; overlays: string[] | null; special_districts: string[] | null; is_split: boolean | null; is_landmark: boolean | null; in_flood_zone_2007: boolean | null; in_flood_zone_2015: boolean | null; verdicts: Json; judged_by: string; version: string; is_sample: boolean; read_at: string };
        Insert: { bbl: string; address_key?: string | null; address?: string | null; postal_code?: string | null; year_built?: number | null; year_altered?: number | null; floors?: number | null; building_count?: number | null; lot_area?: number | null; building_area?: number | null; office_area?: number | null; factory_area?: number | null; building_class?: string | null; zoning?: string | null; historic_district?: string | null; zoning_districts?: string[] | null; overlays?: string[] | null; special_districts?: string[] | null; is_split?: boolean | null; is_landmark?: boolean | null; in_flood_zone_2007?: boolean | null; in_flood_zone_2015?: boolean | null; verdicts?: Json; judged_by?: string; version: string; is_sample?: boolean; read_at?: string };
        Update: Partial<Database['public']['Tables']['tax_lots']['Insert']>;
        Relationships: [];
      };
      tenant_leads: {
        Row: { inquiry_id: string; tenant_id: string; verdict: 'tenant' | 'desk' | 'disowned' | null; decided_at: string | null; predates_links: boolean };
        Insert: { inquiry_id: string; tenant_id: string; verdict?: 'tenant' | 'desk' | 'disowned' | null; decided_at?: string | null; predates_links?: boolean };
        Update: Partial<Database['public']['Tables']['tenant_leads']['Insert']>;
        Relationships: [];
      };
      tenants: {
        Row: { id: string; email: string; link_round: number; is_sample: boolean; created_at: string };
        Insert: { id?: string; email: string; link_round?: number; is_sample?: boolean; created_at?: string };
        Update: Partial<Database['public']['Tables']['tenants']['Insert']>;
        Relationships: [];
      };
      tour_feeds: {
        Row: { id: string; member_id: string | null; admin_id: string | null; role: string };
        Insert: { id?: string; member_id?: string | null; admin_id?: string | null; role?: string };
        Update: Partial<Database['public']['Tables']['tour_feeds']['Insert']>;
        Relationships: [];
      };
      tour_hosts: {
        Row: { id: string; landlord_id: string | null; hours: Json; days_off: string[]; minutes: number; notice_hours: number; travel_minutes: number; is_sample: boolean; version: number };
        Insert: { id: string; landlord_id?: string | null; hours?: Json; days_off?: string[]; minutes?: number; notice_hours?: number; travel_minutes?: number; is_sample?: boolean; version?: number };
        Update: Partial<Database['public']['Tables']['tour_hosts']['Insert']>;
        Relationships: [];
      };
      tours: {
        Row: { id: string; conversation_id: string; inquiry_id: string | null; host_id: string; space: Json; brand: string; listing_id: string; building_id: string; starts_at: string; ends_at: string; open_house_id: string | null; seat: number | null; state: 'held' | 'lapsed' | 'booked' | 'cancelled'; held_until: string | null; held_by: string | null; ended_because: string | null; sequence: number; remind_at: string | null; changed_at: string };
        Insert: { id?: string; conversation_id: string; inquiry_id?: string | null; host_id: string; space: Json; brand: string; listing_id: string; building_id: string; starts_at: string; ends_at: string; open_house_id?: string | null; seat?: number | null; state: 'held' | 'lapsed' | 'booked' | 'cancelled'; held_until?: string | null; held_by?: string | null; ended_because?: string | null; sequence?: number; remind_at?: string | null; changed_at?: string };
        Update: Partial<Database['public']['Tables']['tours']['Insert']>;
        Relationships: [];
      };
      transfer_parts: {
        Row: { transfer_id: string; position: number; table_name: string; content: string };
        Insert: { transfer_id: string; position: number; table_name: string; content: string };
        Update: Partial<Database['public']['Tables']['transfer_parts']['Insert']>;
        Relationships: [];
      };
      transfers: {
        Row: { id: string; kind: 'backup' | 'restore' | 'replaced'; layout: Json; created_at: string; touched_at: string };
        Insert: { id: string; kind: 'backup' | 'restore' | 'replaced'; layout: Json; created_at?: string; touched_at?: string };
        Update: Partial<Database['public']['Tables']['transfers']['Insert']>;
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
        Row: { user_id: string; role: string; email: string; granted_at: string; has_signed_in: boolean };
        Insert: { user_id: string; role: string; email: string; granted_at?: string; has_signed_in?: boolean };
        Update: Partial<Database['public']['Tables']['user_roles']['Insert']>;
        Relationships: [];
      };
      wanted_asides: {
        Row: { post_id: string; landlord_id: string | null };
        Insert: { post_id: string; landlord_id?: string | null };
        Update: Partial<Database['public']['Tables']['wanted_asides']['Insert']>;
        Relationships: [];
      };
      wanted_matches: {
        Row: { post_id: string; listing_id: string; landlord_id: string | null; missed: string; listing_updated_at: string; closeness: number };
        Insert: { post_id: string; listing_id: string; landlord_id?: string | null; missed: string; listing_updated_at: string; closeness: number };
        Update: Partial<Database['public']['Tables']['wanted_matches']['Insert']>;
        Relationships: [];
      };
      wanted_offers: {
        Row: { id: string; post_id: string; listing_id: string; landlord_id: string | null; sender: string | null; space: Json; message: string; state: 'held' | 'refused' | 'open' | 'declined' | 'agreed' | 'taken-back'; refusal: string | null; mail_id: string | null; conversation_id: string | null; created_at: string };
        Insert: { id?: string; post_id: string; listing_id: string; landlord_id?: string | null; sender?: string | null; space: Json; message: string; state: 'held' | 'refused' | 'open' | 'declined' | 'agreed' | 'taken-back'; refusal?: string | null; mail_id?: string | null; conversation_id?: string | null; created_at?: string };
        Update: Partial<Database['public']['Tables']['wanted_offers']['Insert']>;
        Relationships: [];
      };
      wanted_posts: {
        Row: { id: string; tenant_id: string; inbox_key: string; brand: string; search: Json; filters: Json; easings: Json; note: string | null; note_state: 'waiting' | 'shown' | 'kept'; requested_at: string; posted_at: string | null; expires_at: string | null; withdrawn_at: string | null; removed_at: string | null; matched_stamp: string | null; matched_at: string | null; is_sample: boolean };
        Insert: { id?: string; tenant_id: string; inbox_key: string; brand: string; search: Json; filters: Json; easings: Json; note?: string | null; note_state?: 'waiting' | 'shown' | 'kept'; requested_at?: string; posted_at?: string | null; expires_at?: string | null; withdrawn_at?: string | null; removed_at?: string | null; matched_stamp?: string | null; matched_at?: string | null; is_sample?: boolean };
        Update: Partial<Database['public']['Tables']['wanted_posts']['Insert']>;
        Relationships: [];
      };
      weekly_mail_stops: {
        Row: { user_id: string };
        Insert: { user_id: string };
        Update: Partial<Database['public']['Tables']['weekly_mail_stops']['Insert']>;
        Relationships: [];
      };
    };
    Views: Record<never, never>;
    Functions: {
      accept_invitation: { Args: { invitation: string; account: string }; Returns: boolean };
      add_course: { Args: { course_id: string; course_title: string }; Returns: undefined };
      add_lead_entry: { Args: { lead_id: string; entry: Json; seen_version?: number }; Returns: undefined };
      add_open_house: { Args: { listing: string; starts: string; ends: string; places: number; landlord?: string }; Returns: undefined };
      add_sample_conversations: { Args: { site_brand: string }; Returns: undefined };
      add_sample_past: { Args: { spaces: Json }; Returns: undefined };
      add_sample_tour_hours: { Args: never; Returns: undefined };
      add_shortlist_note: { Args: { list: string; space: string; person: string; words: string; most: number }; Returns: undefined };
      add_shortlist_photo: { Args: { list: string; space: string; person: string; photo: string; most: number }; Returns: undefined };
      add_to_shortlist: { Args: { list: string; listing_ids: string[]; person?: string }; Returns: number };
      admin_accounts: { Args: never; Returns: Json };
      admin_building: { Args: { wanted: string }; Returns: Json };
      admin_buildings: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      admin_landlords: { Args: { pattern: string; skip: number; take: number }; Returns: Json };
      admin_listing: { Args: { wanted: string; as_member?: boolean }; Returns: Json };
      admin_listing_ids: { Args: { filters: Json; take: number; as_member?: boolean }; Returns: string[] };
      admin_listings: { Args: { filters: Json; sort: string; skip: number; take: number; as_member?: boolean }; Returns: Json };
      admit_upload_part: { Args: { upload: string; part_number: number; size: number; most_waiting_bytes: number; visitor?: string; hourly_parts?: number; most_own_bytes?: number }; Returns: undefined };
      advance_import: { Args: { import_id: string; max_withdrawn_share: number; most_rows?: number }; Returns: undefined };
      agree_to_wanted_offer: { Args: { tenant: string; offer_id: string; tenant_name: string; words?: string }; Returns: string };
      analyze_tables: { Args: never; Returns: undefined };
      answer_for_lead: { Args: { tenant: string; lead_id: string; is_theirs: boolean }; Returns: undefined };
      answer_for_spaces: { Args: { contact_id: string; listing_ids: string[]; given: string }; Returns: undefined };
      answer_offer: { Args: { conversation: string; by_side: string; offer_number: number; move: string; seen: number; sender?: string; by_author?: string }; Returns: undefined };
      applied_migrations: { Args: never; Returns: string[] };
      apply_from_offer: { Args: { tenant: string; accepted: string; form: Json; document_ids: string[] }; Returns: Json };
      approve_proposal: { Args: { proposal: string; seen_version: number; plan: Json; listing_version?: number }; Returns: string };
      approve_space: { Args: { submission: string; seen_version: number; corrections: Json; space: Json; edits: Json; pictures: Json }; Returns: Json };
      article_address: { Args: { page_slug: string }; Returns: Json };
      article_page: { Args: { page_slug: string }; Returns: Json };
      article_tags: { Args: never; Returns: Json };
      artist_sitemap_entries: { Args: never; Returns: Json };
      ask_contacts: { Args: never; Returns: undefined };
      ask_for_tour: { Args: { conversation: string; tenant: string; times: string[] }; Returns: undefined };
      assign_refund: { Args: { checkout: string; refund: string; to_line: string }; Returns: undefined };
      attachment_for: { Args: { attachment: string; reader: string; reader_id?: string }; Returns: Row<'message_attachments'>[] };
      begin_backup: { Args: { transfer: string }; Returns: undefined };
      begin_checkout: { Args: { application: string }; Returns: string };
      begin_promotion: { Args: { listing: string; landlord: string; terms: Json }; Returns: Json };
      begin_restore: { Args: { transfer: string; archive_layout: Json }; Returns: boolean };
      book_tour: { Args: { conversation: string; wanted: string; by_side: string; sender?: string; by_author?: string; moved?: string; seen?: number }; Returns: string };
      browse_articles: { Args: { wanted_kind: string; skip: number; take: number; wanted_tag?: string }; Returns: Json };
      browse_listings: { Args: { filters: Json; group_sizes: Json }; Returns: Json };
      browser_shortlists: { Args: { browser: string }; Returns: Json };
      building_page: { Args: { page_slug: string; take: number }; Returns: Json };
      building_postal_codes: { Args: never; Returns: string[] };
      building_records: { Args: { page_slug: string; take: number }; Returns: Json };
      building_sitemap_entries: { Args: { skip: number; take: number }; Returns: Json };
      buildings_needing_lots: { Args: { take: number; after?: string }; Returns: Json };
      call_off_open_house: { Args: { house: string; by_author: string; landlord?: string }; Returns: number };
      can_still_apply: { Args: { application: string }; Returns: boolean };
      cancel_proposal: { Args: { member: string; proposal: string; seen_version: number }; Returns: undefined };
      cancel_tour: { Args: { conversation: string; tour_id: string; seen: number; by_side: string; sender?: string; by_author?: string; is_hold?: boolean }; Returns: undefined };
      catalogue_summary: { Args: never; Returns: Json };
      change_landlord_spaces: { Args: { member: string; listing_ids: string[]; operation: string }; Returns: Json };
      change_settings: { Args: { changes: Json }; Returns: undefined };
      check_listing: { Args: { listing: string; given?: string }; Returns: Json };
      choose_deposit: { Args: { application: string; choice: string }; Returns: undefined };
      claim_form: { Args: { key_hash: string; content_hash: string; lease_seconds: number }; Returns: Json };
      claim_jobs: { Args: { job_kind: string; batch_size: number; lease_seconds: number }; Returns: Row<'jobs'>[] };
      clear_sample_data: { Args: never; Returns: boolean };
      close_landlord: { Args: { landlord: string }; Returns: string };
      closest_spaces: { Args: { filters: Json; size: number; min_rate: number; max_rate: number; take: number }; Returns: Json };
      collect_for_shortlist: { Args: { list: string; browser: string; is_on: boolean }; Returns: undefined };
      compile_bulletins: { Args: { batch_size: number; max_queued: number; mails_a_day: Json; max_spaces: number }; Returns: number };
      confirm_alert: { Args: { subscriber: string; alert: string; max_alerts: number }; Returns: undefined };
      confirm_listing_rent: { Args: { listing: string; seen: Json }; Returns: undefined };
      confirm_listings: { Args: { listing_ids: string[] }; Returns: number };
      confirm_source: { Args: { source: string }; Returns: number };
      contact_spaces: { Args: { contact_id: string; period_days: number; skip: number; take: number }; Returns: Json };
      conversation_tour: { Args: { conversation: string; reader: string; reader_id?: string }; Returns: Json };
      count_applications: { Args: { patterns: string[] }; Returns: Json };
      count_leads: { Args: { patterns: string[]; of_kind?: string; first_day?: string; last_day?: string }; Returns: Json };
      count_request: { Args: { scope: string; subject: string; allowed: number; window_seconds: number }; Returns: undefined };
      count_sealed: { Args: { key_ids: string[]; is_under: boolean }; Returns: Json };
      count_tasks: { Args: { stale_days: number }; Returns: Json };
      create_building: { Args: { place: Json; profile: Json; changes: Json }; Returns: string };
      create_listing: { Args: { new_id: string; space: Json; edits: Json; pictures: Json }; Returns: Json };
      create_shortlist: { Args: { browser: string; named: string; listing_ids: string[]; request?: string }; Returns: string };
      current_content_versions: { Args: never; Returns: Row<'content_versions'>[] };
      deal_for: { Args: { conversation: string; reader: string; reader_id?: string }; Returns: Json };
      deal_pipeline: { Args: { skip: number; take: number; of_stage?: string; landlord?: string }; Returns: Json };
      decide_application: { Args: { application: string; decision: string; seen_version: number; admin_email: string; can_ask_stripe: boolean }; Returns: undefined };
      decline_import: { Args: { import_id: string; seen_revision: number; reason: string }; Returns: undefined };
      decline_proposal: { Args: { proposal: string; seen_version: number; reason: string }; Returns: undefined };
      decline_submission: { Args: { submission: string; seen_version: number; message: string; is_silent: boolean }; Returns: undefined };
      decline_wanted_offer: { Args: { tenant: string; offer_id: string }; Returns: undefined };
      delete_article: { Args: { article_id: string; expected_version: number }; Returns: string };
      delete_artist: { Args: { artist_id: string; shown_version: number }; Returns: string };
      delete_building: { Args: { wanted: string }; Returns: string };
      delete_course: { Args: { course_id: string; shown_version: number }; Returns: string };
      delete_expired_rows: { Args: never; Returns: undefined };
      delete_faq: { Args: { faq_id: string; shown_version: number }; Returns: string };
      delete_from_shortlist: { Args: { list: string; entry: string; is_owner: boolean; person?: string }; Returns: undefined };
      delete_lead: { Args: { lead_id: string; seen_version: number }; Returns: undefined };
      delete_listings: { Args: { listing_ids: string[] }; Returns: number };
      desk_thread: { Args: { conversation: string }; Returns: Json };
      desk_wanted_posts: { Args: { tab: string; skip: number; take: number }; Returns: Json };
      discard_imports: { Args: { import_ids: string[] }; Returns: number };
      discard_unused_photos: { Args: { kept_days: number }; Returns: undefined };
      dismiss_jobs: { Args: { only_id?: string; only_kind?: string }; Returns: number };
      dismiss_questions: { Args: { question_ids: string[] }; Returns: number };
      duplicate_listings: { Args: { skip: number; take: number; chosen?: string[] }; Returns: Json };
      edit_building: { Args: { wanted: string; version: number; profile: Json; changes: Json; released: string[] }; Returns: undefined };
      edit_listing_history: { Args: { listing: string; event_id: number; corrects: boolean }; Returns: undefined };
      edit_listings: { Args: { listing_ids: string[]; changes: Json; released: string[]; version?: number; rent_change?: string }; Returns: number };
      edit_source: { Args: { source: string; seen_version: number; changes: Json }; Returns: undefined };
      emptied_buildings: { Args: { import_id: string }; Returns: Json };
      end_tenant_links: { Args: { tenant: string; site_brand?: string }; Returns: undefined };
      erase_person: { Args: { person: string; seen_stamp: string }; Returns: undefined };
      erase_undone_listings: { Args: never; Returns: boolean };
      export_listings: { Args: { skip: number; take: number }; Returns: Json };
      failing_sources: { Args: never; Returns: string[] };
      feature_listings: { Args: { listing_ids: string[] }; Returns: number };
      find_at_desk: { Args: { query: string; patterns: string[]; digits: string; slug: string; take: number }; Returns: Json };
      find_comparables: { Args: { kind: string; subjects: Json; rules: Json }; Returns: Json };
      find_proposals: { Args: { states: string[]; skip: number; take: number; as_member?: boolean; of_landlord?: string; of_listing?: string; wanted?: string }; Returns: Json };
      finish_job: { Args: { job_id: string; attempt: number; failure?: string; retry_seconds?: number }; Returns: undefined };
      first_found: { Args: { filters: Json; changes: Json; take: number }; Returns: Json };
      forget_old_events: { Args: { kept_days: number }; Returns: undefined };
      forget_old_lists: { Args: { kept_days: number }; Returns: undefined };
      forget_old_messages: { Args: { retention_days: number }; Returns: undefined };
      forget_old_posts: { Args: { days_to_confirm: number; retention_days: number }; Returns: undefined };
      forget_old_visits: { Args: { kept_days: number }; Returns: undefined };
      format_one_identities: { Args: never; Returns: Json };
      free_tour_times: { Args: { listing_ids: string[]; from_day?: string; days?: number }; Returns: Json };
      gather_landlord_rows: { Args: { source: string; streets: string[] }; Returns: undefined };
      give_source: { Args: { source: string; landlord: string; is_given: boolean }; Returns: string };
      hand_all_conversations: { Args: { landlord: string; is_handed: boolean }; Returns: number };
      hand_conversation: { Args: { conversation: string; landlord?: string }; Returns: undefined };
      has_building_page: { Args: { page_slug: string }; Returns: boolean };
      has_real_market_data: { Args: never; Returns: boolean };
      has_role: { Args: { _user_id: string; _role: string }; Returns: boolean };
      has_unmatched_posts: { Args: never; Returns: boolean };
      hold_tours: { Args: { form: Json; listing_ids: string[]; starts: string[]; visitor: string; hourly_limit: number; limits: Json }; Returns: Json };
      host_agenda: { Args: { since: string; landlord?: string; until?: string }; Returns: Json };
      host_requests: { Args: { landlord?: string }; Returns: Json };
      host_rules: { Args: { landlord?: string }; Returns: Json };
      host_spaces: { Args: { patterns: string[]; landlord?: string }; Returns: Json };
      invite_member: { Args: { landlord: string; address: string; brand: string; most_people: number; colleague?: string }; Returns: undefined };
      is_admin: { Args: never; Returns: boolean };
      is_checkout_wanted: { Args: { checkout: string }; Returns: boolean };
      job_counts: { Args: never; Returns: Json };
      join_shortlist: { Args: { list: string; browser: string; chosen: string; is_returning: boolean; as_owner: boolean; most_people: number }; Returns: undefined };
      landlord_conversations: { Args: { only_waiting: boolean; patterns: string[]; skip: number; take: number }; Returns: Json };
      landlord_of_address: { Args: { address: string }; Returns: Json };
      landlord_page: { Args: { page_slug: string; skip: number; take: number }; Returns: Json };
      landlord_sitemap_entries: { Args: never; Returns: Json };
      landlord_slug: { Args: { reference: string }; Returns: string };
      landlord_source: { Args: { email: string; streets: string[] }; Returns: string };
      landlord_space_tasks: { Args: { stale_days: number; take: number }; Returns: Json };
      landlord_thread: { Args: { conversation: string }; Returns: Json };
      lead_conversations: { Args: { lead_id: string }; Returns: Json };
      lead_funnel: { Args: { first_day: string }; Returns: Json };
      lead_page: { Args: { lead_id: string }; Returns: Json };
      lead_tours: { Args: { lead_id: string }; Returns: Json };
      ledger_by_month: { Args: never; Returns: Json };
      let_lead_through: { Args: { lead_id: string }; Returns: undefined };
      letter_for: { Args: { offer_id: string; reader: string; reader_id?: string }; Returns: Json };
      list_articles: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      list_stored_files: { Args: { after_bucket: string; after_name: string; take: number }; Returns: Json };
      listing_checks: { Args: { list: string; stale_days: number; skip: number; take: number; source?: string; query?: string }; Returns: Json };
      listing_figures: { Args: { listing: string; first_day: string; as_member?: boolean }; Returns: Json };
      listing_flow: { Args: never; Returns: Json };
      listing_freshness: { Args: { listing: string }; Returns: Json };
      listing_of_space: { Args: { wanted_key: string }; Returns: Row<'listings'>[] };
      listing_page: { Args: { page_slug: string }; Returns: Json };
      listing_parcel: { Args: { listing: string }; Returns: Json };
      listing_problems: { Args: { limits: Json; kinds: string[]; shown: string; skip: number; take: number }; Returns: Json };
      listing_slug: { Args: { reference: string }; Returns: string };
      listings_of_space: { Args: { wanted_key: string }; Returns: Row<'listings'>[] };
      listings_of_version: { Args: { listing_ids: string[]; kept_version: string }; Returns: Json };
      make_offer: { Args: { conversation: string; by_side: string; newest: number; seen: number; offered: Json; of_space: Json; summary: string; open_days: number; hourly_limit: number; sender?: string; by_author?: string }; Returns: undefined };
      map_cells: { Args: { filters: Json; cell_width: number; cell_height: number }; Returns: Json };
      map_extent: { Args: { filters: Json }; Returns: Json };
      market_history: { Args: { min_rate: number; max_rate: number; month_count: number; place?: string; space_type?: string }; Returns: Json };
      market_imports: { Args: never; Returns: Json };
      market_report: { Args: { min_rate: number; max_rate: number; bucket_edges: number[] }; Returns: Json };
      market_summary: { Args: { min_rate: number; max_rate: number }; Returns: Json };
      match_wanted_posts: { Args: never; Returns: boolean };
      matching_positions: { Args: { filters: Json }; Returns: Json };
      meets_limits: { Args: { listing: string; limits: Json }; Returns: boolean[] };
      merge_listings: { Args: { kept_id: string; duplicate_id: string }; Returns: Json };
      moderate_wanted_post: { Args: { post: string; is_note_shown?: boolean; is_removed?: boolean }; Returns: undefined };
      my_landlord: { Args: never; Returns: string };
      my_listings: { Args: never; Returns: string[] };
      my_workspace: { Args: never; Returns: Row<'landlords'>[] };
      news_for: { Args: { reader: string; event_ids: string[]; take: number; recipient?: string }; Returns: Json };
      note_opened_link: { Args: { tenant: string; mailed_for?: string }; Returns: undefined };
      note_shortlist_leads: { Args: { list: string; lead_ids: string[]; person?: string }; Returns: undefined };
      offer_space: { Args: { as_desk: boolean; post: string; listing: string; words: string }; Returns: string };
      offers_of_tenant: { Args: { tenant: string }; Returns: Json };
      open_clashes: { Args: { take: number; landlord?: string }; Returns: Json };
      open_due_listings: { Args: never; Returns: undefined };
      open_news_round: { Args: { mails_a_day: Json }; Returns: boolean };
      open_shortlist: { Args: { list: string; link: string; link_round: number; browser?: string }; Returns: Json };
      overdue_conversations: { Args: { ids: string[]; take: number }; Returns: Json };
      override_listings: { Args: { listing_ids: string[]; changes: Json; released?: string[]; member?: string }; Returns: number };
      password_hash_of: { Args: { address: string }; Returns: string };
      person_mentions: { Args: { person: string }; Returns: string[] };
      post_message: { Args: { conversation: string; by_side: string; words: string; attachment_ids: string[]; hourly_limit: number; sender?: string; by_author?: string; seen?: number }; Returns: undefined };
      preview_alert: { Args: { filters: Json; take: number }; Returns: Json };
      preview_retag: { Args: { edit: Json; max_tags: number }; Returns: Json };
      promotion_figures: { Args: { promotion: string }; Returns: Json };
      promotion_offer: { Args: { listing: string; landlord: string }; Returns: Json };
      publish_market_import: { Args: { kind: string; sheet_name: string; sheet_rows: Json; max_removed_share: number; as_sample: boolean }; Returns: Json };
      purge_application: { Args: { application: string }; Returns: undefined };
      purge_old_applications: { Args: { retention_days: number }; Returns: undefined };
      put_up_wanted_post: { Args: { tenant: string; post: string; days: number; most_live: number }; Returns: undefined };
      queue_checkout_checks: { Args: never; Returns: undefined };
      queue_city_sync: { Args: { run: Json; every_days?: number }; Returns: boolean };
      queue_photo_sweep: { Args: never; Returns: undefined };
      queue_weekly_figures: { Args: { monday: string }; Returns: undefined };
      queue_weekly_mails: { Args: { landlord: string; monday: string; summary: Json }; Returns: undefined };
      rates_by_size: { Args: { min_size: number; max_size: number; min_rate: number; max_rate: number }; Returns: Json };
      read_bulletin: { Args: { bulletin: string }; Returns: Json };
      read_offer_mail: { Args: { mail: string }; Returns: Json };
      read_person: { Args: { person: string }; Returns: Json };
      read_shortlist: { Args: { list: string }; Returns: Json };
      readdress_application: { Args: { application: string; address: string; seen_version: number }; Returns: undefined };
      recent_searches: { Args: { first_day: string; last_day: string; take: number }; Returns: Json };
      record_checkout: { Args: { checkout: string; seen: Json }; Returns: undefined };
      record_disputes: { Args: { checkout: string; seen: Json; seen_at: string }; Returns: undefined };
      record_geocode: { Args: { building: string; place: Json }; Returns: undefined };
      record_photo: { Args: { url: string; stored_file: string; stored_width: number; stored_height: number }; Returns: undefined };
      record_presence: { Args: { visit: string; path: string; visitor: string; minute_limit: number }; Returns: Json };
      release_shortlist_holds: { Args: { list: string; tour_ids: string[] }; Returns: undefined };
      remove_admin: { Args: { address: string }; Returns: undefined };
      remove_market_import: { Args: { sheet_kind: string; sheet_name: string }; Returns: Json };
      remove_member: { Args: { landlord: string; address: string; colleague?: string }; Returns: boolean };
      remove_shortlist_person: { Args: { list: string; person: string }; Returns: undefined };
      repeated_application: { Args: { application: string }; Returns: string };
      replace_data: { Args: { transfer: string; replaced: string }; Returns: undefined };
      reply_time: { Args: { landlord: string }; Returns: Json };
      report_listing: { Args: { listing: string; visitor: string; hourly_limit: number; brand: string; visit?: string; said?: string }; Returns: undefined };
      request_alert: { Args: { person: Json; wanted: Json; visitor: string; limits: Json }; Returns: undefined };
      request_alerts_link: { Args: { address: string; visitor: string; limits: Json }; Returns: undefined };
      request_apply: { Args: { import_id: string; seen_revision: number; confirmed: boolean; max_withdrawn_share: number; separate?: boolean; by_desk?: boolean; choices?: Json; rest?: string }; Returns: boolean };
      request_preview: { Args: { import_id: string; seen_revision: number; choices: Json }; Returns: undefined };
      request_refund: { Args: { checkout: string; of_line: string; seen_entries: number; is_outside: boolean }; Returns: string };
      request_sign_in_link: { Args: { address: string; page: string; minutes: number; brand: string }; Returns: undefined };
      request_tenant_link: { Args: { address: string; site_brand: string; daily_limit: number }; Returns: undefined };
      request_wanted_post: { Args: { address: string; wanted: Json; visitor: string; limits: Json }; Returns: undefined };
      reset_tour_feed: { Args: { person: string; is_member: boolean; is_wanted: boolean }; Returns: undefined };
      restore_listings: { Args: { listing_ids: string[] }; Returns: number };
      retag_articles: { Args: { edit: Json; max_tags: number; fingerprint: string }; Returns: number };
      retry_jobs: { Args: { lease_seconds: number; only_id?: string; only_kind?: string }; Returns: number };
      retry_source_photos: { Args: { source: string }; Returns: number };
      return_passed_conversations: { Args: never; Returns: undefined };
      review_artists: { Args: { shown_status: string; words: string; skip: number; take: number }; Returns: Json };
      review_landlord_page: { Args: { landlord: string; known_version: number; verdict: string; note?: string }; Returns: undefined };
      review_wanted_offer: { Args: { offer_id: string; reason?: string }; Returns: undefined };
      roll_back_edition: { Args: never; Returns: boolean };
      save_article: { Args: { fields: Json; article_id?: string; expected_version?: number; suggested_slug?: string }; Returns: Json };
      save_articles: { Args: { changes: Json }; Returns: undefined };
      save_artist: { Args: { shown_version: number; profile: Json; contact: Json; note: string }; Returns: undefined };
      save_course: { Args: { course_id: string; shown_version: number; course: Json }; Returns: undefined };
      save_faq: { Args: { faq: Json; settles: string[]; most: number }; Returns: string };
      save_landlord_page: { Args: { landlord: string; known_version: number; switched_on: boolean; words: Json }; Returns: Row<'landlord_pages'> };
      save_landlord_space: { Args: { member: string; sent: Json; plan: Json; is_ready: boolean; limits: Json; listing_version?: number }; Returns: Json };
      save_settings: { Args: { changes: Json; form_keys: string[]; shown_version: number }; Returns: undefined };
      save_tour_hours: { Args: { rules: Json; seen: number; landlord?: string }; Returns: undefined };
      search_admin_changes: { Args: { words: string; skip: number; take: number }; Returns: Json };
      search_analytics: { Args: { first_day: string; last_day: string; size_edges: number[]; take: number }; Returns: Json };
      search_applications: { Args: { patterns: string[]; tab: string; skip: number; take: number }; Returns: Row<'applications'>[] };
      search_buildings: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      search_by_commute: { Args: { filters: Json; times: Json; skip: number; take: number; paid_filters?: Json }; Returns: Json };
      search_figures: { Args: { filters: Json; min_rate: number; max_rate: number }; Returns: Json };
      search_leads: { Args: { patterns: string[]; take: number; skip?: number; after_id?: string; after_time?: string; of_status?: string; of_kind?: string; first_day?: string; last_day?: string }; Returns: Row<'inquiries'>[] };
      search_listings: { Args: { filters: Json; sort: string; skip: number; take: number; kept_version?: string; paid_filters?: Json }; Returns: Json };
      search_permits: { Args: { filters: Json; skip: number; take: number }; Returns: Json };
      search_subscribers: { Args: { term: string; tab: string; skip: number; take: number }; Returns: Json };
      set_days_off: { Args: { first_day: string; last_day: string; is_off: boolean; landlord?: string }; Returns: undefined };
      set_include_in_comps: { Args: { included?: boolean; only_id?: string; filters?: Json }; Returns: number };
      set_password_hash: { Args: { address: string; hash: string }; Returns: undefined };
      set_post_aside: { Args: { as_desk: boolean; post: string; is_aside: boolean }; Returns: undefined };
      set_shortlist_home: { Args: { list: string; person: string; place?: string }; Returns: undefined };
      set_shortlist_link: { Args: { list: string; link: string; is_on: boolean; browser: string }; Returns: undefined };
      set_shortlist_space: { Args: { list: string; space: string; removed: boolean }; Returns: undefined };
      settle_clash: { Args: { clash_key: string; chosen: string; landlord?: string }; Returns: Json };
      settle_conversation: { Args: { conversation: string; by_side: string; seen: number; sender?: string }; Returns: undefined };
      share_messages: { Args: { conversation: string; event_ids: string[] }; Returns: undefined };
      shared_listings: { Args: { short_ids: string[] }; Returns: Json };
      shortlist_stamp: { Args: { list: string }; Returns: string };
      sign_in_link: { Args: { link: string }; Returns: Json };
      site_audience: { Args: { first_day: string; last_day: string }; Returns: Json };
      sitemap_entries: { Args: { skip: number; take: number }; Returns: Json };
      source_photos: { Args: { source: string; skip: number; take: number }; Returns: Json };
      source_summaries: { Args: { source_ids: string[] }; Returns: Json };
      stage_import_batch: { Args: { import_id: string; job_revision: number; rows_before: number; batch: Json }; Returns: boolean };
      standing_run: { Args: { source: string }; Returns: Row<'import_runs'>[] };
      start_removal: { Args: { source: string }; Returns: Json };
      start_sync: { Args: { source: string; admin_email?: string; delay_seconds?: number }; Returns: string };
      start_undo: { Args: { import_id: string; admin_email?: string; landlord?: string }; Returns: string };
      stop_import: { Args: { import_id: string; job_revision: number; cause: string }; Returns: undefined };
      stop_promotion: { Args: { promotion: string }; Returns: boolean };
      store_census_figures: { Args: { batch: Json }; Returns: number };
      store_lots: { Args: { batch: Json }; Returns: Json };
      store_permits: { Args: { batch: Json }; Returns: undefined };
      store_submission: { Args: { form: Json; visitor: string; hourly_limit: number }; Returns: string };
      store_text_facts: { Args: { readings: Json }; Returns: undefined };
      store_verdicts: { Args: { batch: Json }; Returns: undefined };
      submit_application: { Args: { form: Json; document_ids: string[]; listing?: string }; Returns: Json };
      submit_artist: { Args: { profile: Json; contact: Json }; Returns: boolean };
      submit_inquiry: { Args: { form: Json; listing_ids: string[]; visitor: string; hourly_limit: number }; Returns: string };
      submit_without_payment: { Args: { application: string; can_ask_stripe: boolean }; Returns: undefined };
      subscribers_json: { Args: { subscriber_ids: string[] }; Returns: Json };
      suggest_addresses: { Args: { start: string; take: number }; Returns: Json };
      sync_saved_listings: { Args: { list: string; added: string[]; removed: string[]; max_items: number }; Returns: Json };
      take_back_offer: { Args: { as_desk: boolean; offer_id: string }; Returns: undefined };
      tell_of_overdue: { Args: { cutoff: string }; Returns: undefined };
      tenant_page: { Args: { tenant: string; mailed_for?: string; conversation?: string }; Returns: Json };
      tenant_tours: { Args: { tenant: string }; Returns: Json };
      tenant_wanted_posts: { Args: { tenant: string }; Returns: Json };
      tend_imports: { Args: never; Returns: undefined };
      tend_offers: { Args: { retention_days: number }; Returns: undefined };
      tend_promotions: { Args: never; Returns: undefined };
      tend_proposals: { Args: { decided_days: number; draft_days: number; take: number }; Returns: string[] };
      tend_tours: { Args: never; Returns: undefined };
      tidy_subscriptions: { Args: { days_to_confirm: number }; Returns: undefined };
      touch_transfers: { Args: { ids: string[] }; Returns: undefined };
      tour_feed: { Args: { feed?: string; member?: string; admin?: string }; Returns: Json };
      tour_for_mail: { Args: { tour_id: string; reader: string; recipient?: string }; Returns: Json };
      unanswered_questions: { Args: { words: string; skip: number; take: number }; Returns: Json };
      unmet_demand: { Args: { first_day: string; last_day: string; size_edges: number[]; budget_tops: number[] }; Returns: Json };
      unread_listings: { Args: { take: number }; Returns: Json };
      user_id_by_email: { Args: { address: string }; Returns: string };
      visitors_online: { Args: { take: number }; Returns: Json };
      vote_on_shortlist: { Args: { list: string; space: string; person: string; given?: string }; Returns: undefined };
      waiting_conversations: { Args: { patterns: string[]; skip: number; take: number }; Returns: Json };
      waiting_leads: { Args: { lead_ids: string[] }; Returns: string[] };
      waiting_reviews: { Args: never; Returns: Json };
      wanted_board: { Args: { as_desk: boolean; tab: string; skip: number; take: number }; Returns: Json };
      week_of_figures: { Args: { landlord: string; monday: string; busiest: number; quietest: number }; Returns: Json };
      withdraw_wanted_post: { Args: { tenant: string; post: string }; Returns: undefined };
      zoning_of_listings: { Args: { listing_ids: string[]; work: string }; Returns: Json };
    };
  };
};

const json = z.custom<Json>();

/** For a table's row that a function gives inside JSON. */
export const rowSchemas = {
  admin_changes: () => z.object({ id: z.number(), admin_email: z.string(), summary: z.string(), href: z.string().nullable(), created_at: z.string() }),
  admin_settings: () => z.object({ setting_key: z.string(), setting_value: json, updated_at: z.string(), is_sample: z.boolean(), version: z.number() }),
  alerts: () => z.object({ id: z.string(), subscriber_id: z.string(), is_digest: z.boolean(), query: z.string(), filters: json, requested_at: z.string(), confirmed_at: z.string().nullable(), checked_round: z.number().nullable(), checked_at: z.string().nullable() }),
  application_documents: () => z.object({ id: z.string(), application_id: z.string().nullable(), name: z.string(), content_type: z.string(), size: z.number(), created_at: z.string(), key_id: z.string().nullable() }),
  application_identities: () => z.object({ application_id: z.string(), sealed: z.string() }),
  applications: () => z.object({ id: z.string(), status: z.enum(['awaiting_payment', 'submitted', 'approved', 'declined']), is_test: z.boolean(), brand: z.string(), listing: json.nullable(), answers: json, identity_fields: z.array(z.string()), email: z.string(), search_text: z.string(), needs_attention: z.boolean(), idempotency_key: z.string().nullable(), version: z.number(), created_at: z.string(), decided_at: z.string().nullable(), decided_by: z.string().nullable(), purged_at: z.string().nullable(), has_dispute_due: z.boolean(), offer_id: z.string().nullable(), fee_cents: z.number(), deposit_cents: z.number() }),
  applied_sign_in: () => z.object({ is_only: z.boolean(), hash: z.string() }),
  area_centers: () => z.object({ key: z.string(), latitude: z.number(), longitude: z.number() }),
  article_redirects: () => z.object({ old_slug: z.string(), article_id: z.string() }),
  articles: () => z.object({ id: z.string(), kind: z.enum(['article', 'tip']), slug: z.string(), title: z.string(), summary: z.string(), body: z.string(), tags: z.array(z.string()), status: z.enum(['draft', 'published']), published_at: z.string().nullable(), listing_query: z.string().nullable(), thumbnail: json.nullable(), thumbnail_alt: z.string(), drawing_seed: z.number(), is_sample: z.boolean(), word_count: z.number(), version: z.number(), created_at: z.string(), revised_at: z.string().nullable(), updated_at: z.string(), drafted_by: z.enum(['figures', 'model']).nullable() }),
  artist_contacts: () => z.object({ artist_id: z.string(), email: z.string(), phone: z.string().nullable(), is_public: z.boolean(), brand: z.string(), consented_at: z.string() }),
  artists: () => z.object({ id: z.string(), slug: z.string().nullable(), status: z.enum(['pending', 'published', 'unpublished', 'declined']), name: z.string(), discipline: z.string(), neighborhood_slug: z.string().nullable(), bio: z.string(), website: z.string().nullable(), portfolio: json, is_sample: z.boolean(), version: z.number(), created_at: z.string(), updated_at: z.string(), published_at: z.string().nullable() }),
  asked_contacts: () => z.object({ id: z.string(), email: z.string(), asked_on: z.string(), is_stopped: z.boolean() }),
  backup_plan: () => z.object({ id: z.boolean(), place: json, is_daily: z.boolean(), keep_days: z.number(), keep_weeks: z.number(), version: z.number(), created_at: z.string() }),
  backup_runs: () => z.object({ id: z.string(), kind: z.enum(['daily', 'manual', 'restore']), hour: z.string().nullable(), state: z.enum(['waiting', 'running', 'done', 'failed']), sealed_request: z.string().nullable(), outcome: z.string().nullable(), created_at: z.string(), touched_at: z.string() }),
  backups: () => z.object({ place: z.string(), name: z.string(), kind: z.enum(['daily', 'manual', 'before-restore', 'found']), made_at: z.string(), proved_at: z.string().nullable(), bytes: z.number(), row_count: z.number().nullable(), file_count: z.number().nullable(), caveat: z.string().nullable(), is_missing: z.boolean() }),
  buildings: () => z.object({ id: z.string(), key: z.string(), slug: z.string(), address: z.string(), neighborhood: z.string().nullable(), neighborhood_slug: z.string().nullable(), borough: z.string().nullable(), postal_code: z.string().nullable(), latitude: z.number().nullable(), longitude: z.number().nullable(), geocoded_latitude: z.number().nullable(), geocoded_longitude: z.number().nullable(), bbl: z.string().nullable(), bin: z.string().nullable(), is_active: z.boolean(), is_sample: z.boolean(), created_at: z.string(), search_text: z.string(), name: z.string().nullable(), description: z.string().nullable(), photo: json.nullable(), facts: json, edits: json, is_manual: z.boolean(), edit_version: z.number(), edited_at: z.string().nullable() }),
  bulletins: () => z.object({ id: z.string(), subscriber_id: z.string(), is_digest: z.boolean(), sections: json, created_at: z.string() }),
  census_figures: () => z.object({ area_code: z.string(), area_name: z.string(), topic: z.enum(['people', 'work', 'housing']), last_year: z.number(), figures: json }),
  chatbot_faqs: () => z.object({ id: z.string(), question: z.string(), answer: z.string(), phrasings: z.array(z.string()), is_active: z.boolean(), created_at: z.string(), version: z.number() }),
  checkouts: () => z.object({ id: z.string(), application_id: z.string().nullable(), promotion_id: z.string().nullable(), state: z.enum(['opening', 'abandoned', 'open', 'processing', 'expired', 'failed', 'paid']), fee_cents: z.number(), deposit_cents: z.number(), session_id: z.string().nullable(), payment_intent: z.string().nullable(), is_duplicate: z.boolean(), repeated_lines: z.array(z.string()), is_outdated: z.boolean(), check_at: z.string().nullable(), created_at: z.string(), disputes: json, disputes_seen_at: z.string().nullable() }),
  city_syncs: () => z.object({ dataset: z.string(), state: z.enum(['running', 'succeeded', 'failed']).nullable(), file: z.string().nullable(), percent_read: z.number().nullable(), tally: json.nullable(), cause: z.string().nullable(), ran_at: z.string().nullable(), loaded_at: z.string().nullable(), synced_at: z.string().nullable(), mark: json.nullable() }),
  confirmed_rents: () => z.object({ listing_id: z.string(), rent: z.number(), square_feet: z.number() }),
  content_versions: () => z.object({ topic: z.string(), version: z.number(), due_at: z.string().nullable() }),
  conversation_events: () => z.object({ id: z.string(), conversation_id: z.string(), position: z.number(), kind: z.enum(['inquiry', 'message', 'handed', 'returned', 'tour-booked', 'tour-moved', 'tour-cancelled', 'offer', 'offer-accepted', 'offer-declined', 'offer-withdrawn', 'offer-expired', 'fell-through', 'signed', 'signed-undone', 'space-taken', 'space-freed', 'applied', 'consent-given', 'consent-withdrawn']), side: z.enum(['tenant', 'desk', 'landlord']), author: z.string().nullable(), body: z.string(), details: json, inquiry_id: z.string().nullable(), created_at: z.string(), landlord_id: z.string().nullable(), awaits_answer: z.boolean() }),
  conversations: () => z.object({ id: z.string(), tenant_id: z.string(), listing: json.nullable(), listing_id: z.string().nullable(), brand: z.string(), landlord_id: z.string().nullable(), handed_at: z.string().nullable(), is_overdue: z.boolean(), purged_at: z.string().nullable(), created_at: z.string(), inquiry_id: z.string().nullable(), tenant_name: z.string(), is_void: z.boolean(), last_at: z.string(), waiting_since: z.string().nullable(), has_messages: z.boolean(), stage: z.enum(['inquired', 'talking', 'touring', 'offer', 'agreed', 'signed', 'lost']), stage_at: z.string().nullable(), talked_at: z.string().nullable(), shown_to: z.string().nullable(), shown_at: z.string().nullable(), shown_waiting_since: z.string().nullable() }),
  courses: () => z.object({ id: z.string(), title: z.string(), summary: z.string(), overview: z.string(), lessons: json, quiz: json, is_published: z.boolean(), position: z.number(), version: z.number(), updated_at: z.string() }),
  distinct_listings: () => z.object({ first_id: z.string(), second_id: z.string() }),
  editions: () => z.object({ id: z.string(), run_id: z.string(), run_revision: z.number(), opened_at: z.string(), source_id: z.string().nullable(), is_new_source: z.boolean(), batch_rows: z.number(), last_key_withdrawn: z.string(), changed_count: z.number() }),
  email_clicks: () => z.object({ id: z.string(), listing_id: z.string(), referrer: z.string().nullable(), clicked_at: z.string() }),
  ended_memberships: () => z.object({ id: z.string() }),
  ended_posts: () => z.object({ id: z.string(), withdrawn_at: z.string().nullable(), removed_at: z.string().nullable() }),
  erased_contacts: () => z.object({ fingerprint: z.string() }),
  first_replies: () => z.object({ landlord_id: z.string(), conversation_id: z.string(), asked_at: z.string(), replied_at: z.string().nullable() }),
  former_buildings: () => z.object({ id: z.string(), former: json }),
  former_contacts: () => z.object({ listing_id: z.string(), contact: json.nullable() }),
  former_holders: () => z.object({ source_id: z.string(), landlord_id: z.string(), left_at: z.string() }),
  former_listings: () => z.object({ id: z.string(), slug: z.string(), building_id: z.string(), publication: z.string(), merged_into: z.string().nullable(), listing_status: z.string(), address: z.string(), unit: z.string().nullable(), floor: z.string().nullable(), neighborhood: z.string().nullable(), neighborhood_slug: z.string().nullable(), borough: z.string().nullable(), postal_code: z.string().nullable(), latitude: z.number().nullable(), longitude: z.number().nullable(), map_latitude: z.number().nullable(), map_longitude: z.number().nullable(), is_approximate: z.boolean(), monthly_rent: z.number().nullable(), reduced_rent: z.number().nullable(), rent_hold: z.string().nullable(), square_feet: z.number().nullable(), floors: z.number().nullable(), type: z.string(), status: z.string().nullable(), status_note: z.string().nullable(), date_listed: z.string().nullable(), available_date: z.string().nullable(), due_on: z.string().nullable(), counted_wait: z.string().nullable(), lease_term: z.string().nullable(), featured_level: z.number(), pet_friendly: z.boolean().nullable(), amenities: z.array(z.string()), description: z.string().nullable(), subway: json.nullable(), ferry: json.nullable(), include_in_comps: z.boolean(), stated_facts: json, text_facts: json.nullable(), facts: json, image_urls: z.array(z.string()), floor_plan_url: z.string().nullable(), video_url: z.string().nullable(), photos: json, floor_plan: json.nullable(), sheet_order: z.number(), pinned_until: z.string().nullable(), search_text: z.string(), is_sample: z.boolean(), is_from_first_import: z.boolean(), submitted_at: z.string(), updated_at: z.string(), is_public: z.boolean(), has_photo: z.boolean(), rent: z.number().nullable(), rent_per_sq_ft: z.number().nullable(), home_group: z.string().nullable(), edit_version: z.number(), edition: z.string().nullable(), claimed_at: z.string() }),
  former_source_rows: () => z.object({ edition: z.string(), row_key: z.string(), former: json.nullable(), listing_id: z.string().nullable() }),
  handed_landlords: () => z.object({ landlord_id: z.string(), handed_at: z.string() }),
  import_changes: () => z.object({ run_id: z.string(), outcome: z.enum(['added', 'changed', 'withdrawn']), position: z.number(), sheet_row: z.number().nullable(), sheet_tab: z.string().nullable(), listing_id: z.string().nullable(), space: json, fields: json, remark: z.enum(['deleted', 'shared', 'returning', 'takeover', 'withheld']).nullable() }),
  import_edits: () => z.object({ run_id: z.string(), key: z.string(), listing_id: z.string(), part: z.string(), kind: z.enum(['clash', 'agreed', 'stays']), position: z.number(), space: json, edit: json, stated: json, by_landlord: z.boolean(), edited_at: z.string(), choice: z.enum(['edit', 'sheet']).nullable(), is_open: z.boolean(), released: json.nullable() }),
  import_problems: () => z.object({ run_id: z.string(), kind: z.enum(['skipped', 'warning']), sheet_row: z.number(), sheet_tab: z.string().nullable(), position: z.number(), heading: z.string().nullable(), message: z.string() }),
  import_rows: () => z.object({ run_id: z.string(), position: z.number(), sheet_row: z.number(), sheet_tab: z.string().nullable(), row_key: z.string(), building_key: z.string(), floor_key: z.string(), space_key: z.string(), preference: z.number(), data: json, text_facts: json.nullable(), listing_id: z.string().nullable(), outcome: z.enum(['added', 'changed', 'unchanged']), claimed_at: z.string(), is_takeover: z.boolean(), is_shared: z.boolean() }),
  import_runs: () => z.object({ id: z.string(), source_name: z.string(), source_url: z.string().nullable(), options: json, is_sample: z.boolean(), state: z.enum(['mapping', 'fetching', 'staging', 'previewed', 'applying', 'needs-confirmation', 'published', 'failed', 'discarded', 'undone']), expected_rows: z.number(), report: json, counts: json.nullable(), started_at: z.string(), finished_at: z.string().nullable(), origin: z.enum(['command', 'browser', 'sync', 'removal', 'undo']), undoes: z.string().nullable(), started_by: z.string().nullable(), revision: z.number(), sheet_file: z.string().nullable(), sheet_name: z.string().nullable(), survey: json.nullable(), staged_rows: z.number(), preview_key: z.string().nullable(), was_stale: z.boolean(), is_confirmed: z.boolean(), is_separate: z.boolean(), sync_minutes: z.number().nullable(), submission_id: z.string().nullable(), landlord_email: z.string().nullable(), landlord_id: z.string().nullable(), review: z.enum(['waiting', 'approved', 'declined']).nullable(), reply: z.string().nullable(), sheet_hash: z.number().nullable(), ahead_of: z.string().nullable(), step: z.string(), step_reached: z.number(), changes_hash: z.number() }),
  inquiries: () => z.object({ id: z.string(), kind: z.enum(['listing', 'tour', 'contact', 'advertiser']), name: z.string(), email: z.string(), phone: z.string().nullable(), move_timing: z.string().nullable(), intended_use: z.string().nullable(), notes: z.string().nullable(), brand: z.string(), listings: json, idempotency_key: z.string().nullable(), request_hash: z.string(), consented_at: z.string(), created_at: z.string(), company: z.string().nullable(), tour_times: z.array(z.string()), landing_page: z.string().nullable(), referrer: z.string().nullable(), status: z.enum(['new', 'contacted', 'touring', 'won', 'closed', 'spam']), version: z.number(), search_text: z.string() }),
  inquiring_visits: () => z.object({ visit_id: z.string(), sent_on: z.string() }),
  jobs: () => z.object({ id: z.string(), kind: z.string(), key: z.string(), payload: json, state: z.enum(['waiting', 'done', 'failed']), run_at: z.string(), attempts: z.number(), last_error: z.string().nullable(), created_at: z.string(), finished_at: z.string().nullable(), is_dismissed: z.boolean() }),
  keyrings: () => z.object({ id: z.string(), is_current: z.boolean(), key_ids: z.array(z.string()), copies: z.array(z.string()), version: z.number() }),
  landlord_invitations: () => z.object({ id: z.string(), landlord_id: z.string(), email: z.string(), invited_by: z.string().nullable(), submission_id: z.string().nullable(), invited_at: z.string() }),
  landlord_members: () => z.object({ user_id: z.string(), landlord_id: z.string(), email: z.string(), id: z.string(), has_password: z.boolean(), joined_at: z.string() }),
  landlord_pages: () => z.object({ landlord_id: z.string(), is_on: z.boolean(), slug: z.string().nullable(), former_slugs: z.array(z.string()), name: z.string().nullable(), about: z.string().nullable(), proposal: json.nullable(), proposed_at: z.string(), declined_note: z.string().nullable(), version: z.number(), updated_at: z.string(), is_public: z.boolean(), is_waiting: z.boolean() }),
  landlord_photos: () => z.object({ name: z.string(), landlord_id: z.string().nullable(), created_at: z.string() }),
  landlords: () => z.object({ id: z.string(), name: z.string(), is_reviewed: z.boolean(), is_sample: z.boolean(), version: z.number(), created_at: z.string() }),
  launch_proofs: () => z.object({ step: z.enum(['claims', 'legal', 'mail', 'stripe']), digest: z.string(), proved_at: z.string() }),
  lead_entries: () => z.object({ id: z.string(), inquiry_id: z.string(), kind: z.enum(['note', 'status', 'answer', 'forward']), author: z.string(), recipient: z.string().nullable(), subject: z.string().nullable(), body: z.string(), listing_ids: z.array(z.string()).nullable(), created_at: z.string() }),
  ledger_entries: () => z.object({ id: z.string(), account_id: z.string(), payment_id: z.string(), line: z.enum(['fee', 'deposit', 'promotion']), kind: z.enum(['paid', 'refunding', 'refunded', 'disputed', 'owed_back']), source: z.string(), cents: z.number(), posted_at: z.string() }),
  listing_blocks: () => z.object({ patch: z.number(), everyone: z.number(), plausibly_priced: z.number(), exactly_placed: z.number(), west: z.number().nullable(), south: z.number().nullable(), east: z.number().nullable(), north: z.number().nullable(), borough: z.string().nullable(), neighborhood: z.string().nullable(), neighborhood_slug: z.string().nullable(), rents: z.array(z.number()), latitudes: z.array(z.number()), longitudes: z.array(z.number()), ids: z.array(z.string()), sizes: z.array(z.number()), smallest: z.array(z.number()), sets: json }),
  listing_confirmations: () => z.object({ listing_id: z.string(), answer: z.enum(['available', 'leased']), answered_by: z.enum(['contact', 'team', 'landlord']), answered_at: z.string(), status_before: z.string().nullable() }),
  listing_contacts: () => z.object({ listing_id: z.string(), name: z.string().nullable(), phone: z.string().nullable(), email: z.string().nullable(), role: z.string().nullable(), company: z.string().nullable(), is_direct: z.boolean() }),
  listing_events: () => z.object({ id: z.number(), listing_id: z.string(), occurred_on: z.string(), rent: z.number().nullable(), status: z.string().nullable(), publication: z.string(), edition: z.string().nullable(), is_correction: z.boolean(), is_held: z.boolean() }),
  listing_merges: () => z.object({ duplicate_id: z.string(), kept_id: z.string(), merged_at: z.string() }),
  listing_news: () => z.object({ id: z.number(), listing_id: z.string(), kind: z.enum(['listed', 'priced', 'drop', 'available', 'coming-soon', 'pending', 'leased']), rent: z.number().nullable(), previous_rent: z.number().nullable(), occurred_at: z.string(), round: z.number().nullable() }),
  listing_overrides: () => z.object({ listing_id: z.string(), field: z.string(), value: json, edited_by: z.string().nullable(), edited_at: z.string(), by_landlord: z.boolean() }),
  listing_proposals: () => z.object({ id: z.string(), landlord_id: z.string(), listing_id: z.string().nullable(), is_new: z.boolean(), space_key: z.string().nullable(), typed: json, replaced: json, released: z.array(z.string()), rent_change: z.enum(['correction', 'price']), puts_back: z.boolean(), state: z.enum(['waiting', 'approved', 'declined']), reason: z.string().nullable(), sent_by: z.string(), sent_at: z.string(), decided_at: z.string().nullable(), version: z.number() }),
  listing_redirects: () => z.object({ old_slug: z.string(), listing_id: z.string() }),
  listing_reports: () => z.object({ id: z.string(), listing_id: z.string(), visit_id: z.string().nullable(), note: z.string().nullable(), reported_at: z.string() }),
  listing_saves: () => z.object({ listing_id: z.string(), list_key: z.string(), saved_at: z.string() }),
  listing_views: () => z.object({ listing_id: z.string(), visit_id: z.string(), viewed_at: z.string() }),
  listings: () => z.object({ id: z.string(), slug: z.string(), building_id: z.string(), publication: z.enum(['submitted', 'published', 'withdrawn', 'deleted', 'merged', 'undone']), merged_into: z.string().nullable(), listing_status: z.enum(['active', 'pending']), address: z.string(), unit: z.string().nullable(), floor: z.string().nullable(), neighborhood: z.string().nullable(), neighborhood_slug: z.string().nullable(), borough: z.string().nullable(), postal_code: z.string().nullable(), latitude: z.number().nullable(), longitude: z.number().nullable(), map_latitude: z.number().nullable(), map_longitude: z.number().nullable(), is_approximate: z.boolean(), monthly_rent: z.number().nullable(), reduced_rent: z.number().nullable(), rent_hold: z.enum(['asking', 'reduced']).nullable(), square_feet: z.number().nullable(), floors: z.number().nullable(), type: z.enum(['loft', 'office', 'creative-space']), status: z.enum(['available', 'coming-soon', 'pending', 'leased']).nullable(), status_note: z.string().nullable(), date_listed: z.string().nullable(), available_date: z.string().nullable(), due_on: z.string().nullable(), counted_wait: z.string().nullable(), lease_term: z.string().nullable(), featured_level: z.number(), pet_friendly: z.boolean().nullable(), amenities: z.array(z.string()), description: z.string().nullable(), subway: json.nullable(), ferry: json.nullable(), include_in_comps: z.boolean(), stated_facts: json, text_facts: json.nullable(), facts: json, image_urls: z.array(z.string()), floor_plan_url: z.string().nullable(), video_url: z.string().nullable(), photos: json, floor_plan: json.nullable(), sheet_order: z.number(), pinned_until: z.string().nullable(), search_text: z.string(), is_sample: z.boolean(), is_from_first_import: z.boolean(), submitted_at: z.string(), updated_at: z.string(), is_public: z.boolean(), has_photo: z.boolean(), rent: z.number().nullable(), rent_per_sq_ft: z.number().nullable(), home_group: z.string().nullable(), edit_version: z.number(), edition: z.string().nullable(), claimed_at: z.string() }),
  market_rows: () => z.object({ id: z.number(), kind: z.enum(['snapshots', 'leases']), key: z.string(), import_name: z.string(), data: json, is_sample: z.boolean(), imported_at: z.string() }),
  market_snapshots: () => z.object({ id: z.string(), import_name: z.string(), snapshot_key: z.string(), neighborhood_slug: z.string(), period: z.string(), period_end: z.string(), publisher: z.string(), sample_size: z.number().nullable(), asking_rent: z.number().nullable(), loft_monthly_rent: z.number().nullable(), office_rent_low: z.number().nullable(), office_rent_high: z.number().nullable(), inventory: z.number().nullable(), vacancy_rate: z.number().nullable(), occupancy_rate: z.number().nullable(), available_space: z.number().nullable(), net_absorption: z.number().nullable(), under_construction: z.number().nullable(), cap_rate: z.number().nullable(), sale_price: z.number().nullable(), days_on_market: z.number().nullable(), rent_growth: z.number().nullable(), renewal_rate: z.number().nullable(), is_sample: z.boolean(), imported_at: z.string() }),
  message_attachments: () => z.object({ id: z.string(), event_id: z.string().nullable(), name: z.string(), content_type: z.string(), size: z.number(), key_id: z.string(), created_at: z.string() }),
  offers: () => z.object({ id: z.string(), conversation_id: z.string(), event_id: z.string(), number: z.number(), side: z.enum(['tenant', 'desk', 'landlord']), terms: json, space: json, owner_id: z.string().nullable(), claimed_at: z.string(), state: z.enum(['open', 'replaced', 'declined', 'withdrawn', 'expired', 'lapsed', 'accepted', 'fell-through', 'signed']), open_until: z.string(), created_at: z.string(), accepted_on: z.string().nullable(), parties: json.nullable(), held_listing_id: z.string().nullable(), held_from: json.nullable(), signed_on: z.string().nullable(), tenant_consents: z.boolean(), host_consents: z.boolean(), lease_key: z.string().nullable() }),
  open_houses: () => z.object({ id: z.string(), host_id: z.string(), listing_id: z.string(), building_id: z.string(), starts_at: z.string(), ends_at: z.string(), parties: z.number() }),
  password_resets: () => z.object({ email: z.string(), id: z.string(), token_hash: z.string(), requested_at: z.string() }),
  past_editions: () => z.object({ id: z.string(), run_id: z.string(), source_id: z.string(), opened_at: z.string(), closed_at: z.string(), last_event_id: z.number(), former_source: json.nullable(), buildings: json }),
  permits: () => z.object({ id: z.string(), dataset: z.string(), job_number: z.string(), address: z.string(), address_key: z.string(), borough: z.string(), postal_code: z.string().nullable(), neighborhood_slug: z.string().nullable(), bbl: z.string().nullable(), bin: z.string().nullable(), work_type: z.string(), work: z.string().nullable(), floors: z.string().nullable(), description: z.string().nullable(), estimated_cost: z.number().nullable(), contractor: z.string().nullable(), is_renewal: z.boolean(), issued_on: z.string(), expires_on: z.string().nullable(), is_sample: z.boolean(), search_text: z.string() }),
  photos: () => z.object({ source_url: z.string(), file: z.string(), width: z.number(), height: z.number(), is_sample: z.boolean(), created_at: z.string() }),
  presence: () => z.object({ user_id: z.string(), page: z.string(), online_at: z.string() }),
  promotions: () => z.object({ id: z.string(), landlord_id: z.string().nullable(), listing_id: z.string(), title: z.string(), landlord_name: z.string(), brand: z.string(), days: z.number(), cents: z.number(), area: z.string(), place: z.number(), state: z.enum(['held', 'released', 'running', 'ended', 'unplaced']), reason: z.enum(['ran', 'refunded', 'disputed', 'stopped', 'leased', 'withdrawn', 'merged', 'moved', 'transferred', 'full', 'doubled']).nullable(), held_until: z.string(), starts_at: z.string().nullable(), ends_at: z.string().nullable(), figures: json.nullable(), needs_attention: z.boolean(), created_at: z.string() }),
  rate_limits: () => z.object({ scope: z.string(), subject: z.string(), hits: z.number(), resets_at: z.string() }),
  refunds: () => z.object({ id: z.string(), checkout_id: z.string(), stripe_id: z.string().nullable(), reason: z.enum(['fee', 'deposit', 'promotion', 'duplicate', 'unused', 'stripe', 'outside']), line: z.enum(['fee', 'deposit', 'promotion']).nullable(), state: z.enum(['requested', 'pending', 'succeeded', 'failed']), amount_cents: z.number(), failure: z.string().nullable(), created_at: z.string(), failed_at: z.string().nullable() }),
  refusals: () => z.object({ id: z.string(), kind: z.enum(['inquiry', 'space-offer', 'tenant-consent', 'host-consent']) }),
  saved_listings: () => z.object({ list_key: z.string(), listing_id: z.string(), updated_at: z.string(), seen_at: z.string(), shown_as: z.string().nullable() }),
  search_events: () => z.object({ id: z.string(), session_id: z.string(), search_query: z.string().nullable(), neighborhood_searched: z.string().nullable(), property_type: z.string().nullable(), price_range_min: z.number().nullable(), price_range_max: z.number().nullable(), size_range_min: z.number().nullable(), size_range_max: z.number().nullable(), transportation_preferences: z.array(z.string()), amenities_selected: z.array(z.string()), search_duration_ms: z.number(), results_count: z.number(), filters_applied: json, user_clicked_properties: z.array(z.string()), searched_at: z.string(), is_followed: z.boolean() }),
  secrets: () => z.object({ name: z.string(), sealed: z.string().nullable(), saved_at: z.string(), is_paused: z.boolean() }),
  sent_forms: () => z.object({ key_hash: z.string(), content_hash: z.string(), outcome: json.nullable(), sent_at: z.string() }),
  shelved_overrides: () => z.object({ listing_id: z.string(), claimed_at: z.string(), field: z.string(), value: json, edited_by: z.string().nullable(), edited_at: z.string(), by_landlord: z.boolean() }),
  shortlist_browsers: () => z.object({ shortlist_id: z.string(), list_key: z.string(), person_id: z.string().nullable(), is_owner: z.boolean(), editor_round: z.number(), is_collecting: z.boolean() }),
  shortlist_leads: () => z.object({ inquiry_id: z.string(), shortlist_id: z.string(), person_id: z.string().nullable() }),
  shortlist_notes: () => z.object({ id: z.string(), space_id: z.string(), person_id: z.string().nullable(), body: z.string(), created_at: z.string() }),
  shortlist_people: () => z.object({ id: z.string(), shortlist_id: z.string(), name: z.string(), home: z.string().nullable(), joined_at: z.string() }),
  shortlist_photos: () => z.object({ id: z.string(), space_id: z.string().nullable(), person_id: z.string().nullable(), created_at: z.string() }),
  shortlist_spaces: () => z.object({ id: z.string(), shortlist_id: z.string(), listing: json, listing_id: z.string(), last_event: z.number().nullable(), added_by: z.string().nullable(), added_at: z.string(), is_removed: z.boolean() }),
  shortlist_votes: () => z.object({ space_id: z.string(), person_id: z.string(), vote: z.enum(['yes', 'maybe', 'no']), voted_at: z.string() }),
  shortlists: () => z.object({ id: z.string(), title: z.string(), owner_round: z.number(), editor_round: z.number(), viewer_round: z.number(), has_editor_link: z.boolean(), has_viewer_link: z.boolean(), request_key: z.string().nullable(), changed_at: z.string(), created_at: z.string() }),
  sign_in_links: () => z.object({ id: z.string(), email: z.string(), invitation_id: z.string().nullable(), next_page: z.string().nullable(), expires_at: z.string() }),
  signed_leases: () => z.object({ id: z.string(), import_name: z.string(), lease_key: z.string(), address: z.string(), unit: z.string().nullable(), floor: z.string().nullable(), building_key: z.string(), neighborhood: z.string().nullable(), neighborhood_slug: z.string().nullable(), borough: z.string().nullable(), latitude: z.number().nullable(), longitude: z.number().nullable(), type: z.enum(['loft', 'office', 'creative-space']).nullable(), square_feet: z.number(), signed_on: z.string(), rent_per_sq_ft: z.number(), term_months: z.number().nullable(), free_months: z.number().nullable(), allowance_per_sq_ft: z.number().nullable(), escalation_percent: z.number().nullable(), source: z.string(), is_sample: z.boolean(), imported_at: z.string() }),
  source_rows: () => z.object({ source_id: z.string(), row_key: z.string(), listing_id: z.string(), building_key: z.string(), floor_key: z.string(), space_key: z.string(), position: z.number(), preference: z.number(), data: json, is_listed: z.boolean(), changed_at: z.string(), claimed_at: z.string(), is_displaced: z.boolean() }),
  sources: () => z.object({ id: z.string(), name: z.string(), url: z.string().nullable(), options: json, is_sample: z.boolean(), imported_at: z.string(), asks_contacts: z.boolean(), is_manual: z.boolean(), sync_minutes: z.number().nullable(), is_paused: z.boolean(), synced_at: z.string().nullable(), landlord_email: z.string().nullable(), landlord_id: z.string().nullable(), removed_at: z.string().nullable(), version: z.number() }),
  stopped_alerts: () => z.object({ id: z.string() }),
  submissions: () => z.object({ id: z.string(), kind: z.enum(['space', 'sheet']), status: z.enum(['pending', 'approved', 'declined']), name: z.string(), email: z.string(), phone: z.string().nullable(), company: z.string().nullable(), role: z.string(), notes: z.string().nullable(), brand: z.string(), title: z.string(), space: json.nullable(), photos: json, sheet_file: z.string().nullable(), sheet_url: z.string().nullable(), row_count: z.number().nullable(), listing_id: z.string().nullable(), source_id: z.string().nullable(), outcome: json.nullable(), file_kept_until: z.string().nullable(), reply: z.string().nullable(), decided_at: z.string().nullable(), idempotency_key: z.string().nullable(), version: z.number(), created_at: z.string(), search_text: z.string(), has_files: z.boolean() }),
  subscribers: () => z.object({ id: z.string(), email: z.string(), inbox_key: z.string(), brand: z.string(), pace: z.enum(['prompt', 'daily']), heard: z.string(), confirmed_at: z.string().nullable(), created_at: z.string(), is_paused: z.boolean() }),
  tax_lots: () => z.object({ bbl: z.string(), address_key: z.string().nullable(), address: z.string().nullable(), postal_code: z.string().nullable(), year_built: z.number().nullable(), year_altered: z.number().nullable(), floors: z.number().nullable(), building_count: z.number().nullable(), lot_area: z.number().nullable(), building_area: z.number().nullable(), office_area: z.number().nullable(), factory_area: z.number().nullable(), building_class: z.string().nullable(), zoning: z.string().nullable(), historic_district: z.string().nullable(), zoning_districts: z.array(z.string()).nullable(), overlays: z.array(z.string()).nullable(), special_districts: z.array(z.string()).nullable(), is_split: z.boolean().nullable(), is_landmark: z.boolean().nullable(), in_flood_zone_2007: z.boolean().nullable(), in_flood_zone_2015: z.boolean().nullable(), verdicts: json, judged_by: z.string(), version: z.string(), is_sample: z.boolean(), read_at: z.string() }),
  tenant_leads: () => z.object({ inquiry_id: z.string(), tenant_id: z.string(), verdict: z.enum(['tenant', 'desk', 'disowned']).nullable(), decided_at: z.string().nullable(), predates_links: z.boolean() }),
  tenants: () => z.object({ id: z.string(), email: z.string(), link_round: z.number(), is_sample: z.boolean(), created_at: z.string() }),
  tour_feeds: () => z.object({ id: z.string(), member_id: z.string().nullable(), admin_id: z.string().nullable(), role: z.string() }),
  tour_hosts: () => z.object({ id: z.string(), landlord_id: z.string().nullable(), hours: json, days_off: z.array(z.string()), minutes: z.number(), notice_hours: z.number(), travel_minutes: z.number(), is_sample: z.boolean(), version: z.number() }),
  tours: () => z.object({ id: z.string(), conversation_id: z.string(), inquiry_id: z.string().nullable(), host_id: z.string(), space: json, brand: z.string(), listing_id: z.string(), building_id: z.string(), starts_at: z.string(), ends_at: z.string(), open_house_id: z.string().nullable(), seat: z.number().nullable(), state: z.enum(['held', 'lapsed', 'booked', 'cancelled']), held_until: z.string().nullable(), held_by: z.string().nullable(), ended_because: z.string().nullable(), sequence: z.number(), remind_at: z.string().nullable(), changed_at: z.string() }),
  transfer_parts: () => z.object({ transfer_id: z.string(), position: z.number(), table_name: z.string(), content: z.string() }),
  transfers: () => z.object({ id: z.string(), kind: z.enum(['backup', 'restore', 'replaced']), layout: json, created_at: z.string(), touched_at: z.string() }),
  unknown_questions: () => z.object({ id: z.string(), question: z.string(), user_context: z.string(), asked_at: z.string(), wording: z.string() }),
  unused_photos: () => z.object({ file: z.string(), unused_since: z.string(), is_discarded: z.boolean() }),
  upload_parts: () => z.object({ upload_id: z.string(), part: z.number(), created_at: z.string(), bytes: z.number(), sender: z.string().nullable() }),
  user_roles: () => z.object({ user_id: z.string(), role: z.string(), email: z.string(), granted_at: z.string(), has_signed_in: z.boolean() }),
  wanted_asides: () => z.object({ post_id: z.string(), landlord_id: z.string().nullable() }),
  wanted_matches: () => z.object({ post_id: z.string(), listing_id: z.string(), landlord_id: z.string().nullable(), missed: z.string(), listing_updated_at: z.string(), closeness: z.number() }),
  wanted_offers: () => z.object({ id: z.string(), post_id: z.string(), listing_id: z.string(), landlord_id: z.string().nullable(), sender: z.string().nullable(), space: json, message: z.string(), state: z.enum(['held', 'refused', 'open', 'declined', 'agreed', 'taken-back']), refusal: z.string().nullable(), mail_id: z.string().nullable(), conversation_id: z.string().nullable(), created_at: z.string() }),
  wanted_posts: () => z.object({ id: z.string(), tenant_id: z.string(), inbox_key: z.string(), brand: z.string(), search: json, filters: json, easings: json, note: z.string().nullable(), note_state: z.enum(['waiting', 'shown', 'kept']), requested_at: z.string(), posted_at: z.string().nullable(), expires_at: z.string().nullable(), withdrawn_at: z.string().nullable(), removed_at: z.string().nullable(), matched_stamp: z.string().nullable(), matched_at: z.string().nullable(), is_sample: z.boolean() }),
  weekly_mail_stops: () => z.object({ user_id: z.string() }),
};
