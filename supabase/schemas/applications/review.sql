create function public.decide_application(
  application uuid, decision text, seen_version integer, admin_email text, can_ask_stripe boolean
) returns void
language plpgsql set search_path = '' as $$
begin
  update public.applications set status = decision, decided_at = now(), decided_by = admin_email
  where id = application and version = seen_version and status <> decision;
  if not found then
    perform private.refuse_conflict();
  end if;
  perform private.refuse_during_payment(application) where can_ask_stripe;
  perform private.post_checkout(id) from public.checkouts where application_id = application;
  perform private.mail_about_application(application, array['application-decision'], (seen_version + 1)::text);
end
$$;
grant execute on function public.decide_application to service_role;

-- The numbers on the admin list's tabs, in one pass. It reads as its caller.
create function public.count_applications(patterns text[]) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_object_agg(status, total), '{}') || jsonb_build_object(
    'all', coalesce(sum(total), 0), 'attention', coalesce(sum(flagged), 0), 'disputed', coalesce(sum(disputed), 0)
  )
  from (
    select status, count(*) as total, count(*) filter (where needs_attention) as flagged,
      count(*) filter (where has_dispute_due) as disputed
    from public.applications where search_text like all (patterns) group by status
  ) as counted
$$;
grant execute on function public.count_applications to authenticated;

-- A page of the admin list, newest first. `tab` is a status, 'attention', 'disputed' or 'all'. It reads as its caller.
create function public.search_applications(patterns text[], tab text, skip integer, take integer)
returns setof public.applications
language sql stable set search_path = '' as $$
  select * from public.applications
  where search_text like all (patterns)
    and case tab when 'attention' then needs_attention when 'disputed' then has_dispute_due else tab in ('all', status) end
  order by created_at desc, id
  offset skip limit take
$$;
grant execute on function public.search_applications to authenticated;
