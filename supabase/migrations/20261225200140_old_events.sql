create index email_clicks_age on public.email_clicks (clicked_at);
create index unknown_questions_age on public.unknown_questions (asked_at);

-- Some thousands a minute, which keeps the statement short when years of them come due at once.
create function public.forget_old_events(kept_days integer) returns void
language plpgsql set search_path = '' as $$
declare
  oldest timestamptz := now() - make_interval(days => kept_days);
  batch constant integer := 5000;
begin
  delete from public.search_events
  where id = any (array(select id from public.search_events where searched_at < oldest limit batch));
  delete from public.email_clicks
  where id = any (array(select id from public.email_clicks where clicked_at < oldest limit batch));
  delete from public.unknown_questions
  where id = any (array(select id from public.unknown_questions where asked_at < oldest limit batch));
end
$$;
grant execute on function public.forget_old_events to service_role;
