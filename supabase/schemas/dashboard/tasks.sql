-- Sources whose last sync failed, or waits for an admin to confirm a large withdrawal.
create function public.failing_sources() returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select sources.id from public.sources, public.standing_run(name) as run
    where removed_at is null and run.state <> 'published'
  );
end
$$;
grant execute on function public.failing_sources to authenticated;

-- Each count is the length of the admin list that the dashboard links it to.
create function public.count_tasks(stale_days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.refuse_non_admin();
  return jsonb_build_object(
    'overdue', (select count(*) from public.conversations where waiting_since is not null and is_overdue),
    'leads', (select count(*) from public.inquiries where status = 'new'),
    'applications', (select count(*) from public.applications where status = 'submitted'),
    'refunds', (select count(*) from public.applications where needs_attention),
    'disputes', (select count(*) from public.applications where has_dispute_due),
    'submissions', (select count(*) from public.submissions where status = 'pending'),
    'reviews', (select count(*) from public.listing_proposals where state = 'waiting')
      + (select count(*) from private.offers_to_review())
      + (select count(*) from public.import_runs where review = 'waiting')
      + (select count(*) from public.landlord_pages where is_waiting),
    'rents', (select count(*) from private.managed_listings('{"only": "held-rent"}') where publication = 'published'),
    'reports', (select count(distinct listing_id) from public.listing_reports),
    'sources', cardinality(public.failing_sources()),
    'clashes', (select count(*) from private.open_clashes(null)),
    'jobs', (select count(*) from public.jobs where state <> 'done' and last_error is not null and not is_dismissed),
    'stale', (select count(*) from private.stale_listings(stale_days)),
    'wanted', (select count(*) from private.posts_with_unread_notes()),
    'artists', (select count(*) from public.artists where status = 'pending'),
    'questions', (select count(distinct wording) from public.unknown_questions)
  );
end
$$;
grant execute on function public.count_tasks to authenticated;
