drop function public.store_upload_part(uuid, integer, text, text, integer, bigint);

-- A file that is on its way in just now is refused as not whole, and its sender is asked to try again.
alter table public.upload_parts
  drop column content;

alter table public.upload_parts
  add column bytes integer not null default 0;

alter table public.upload_parts
  add column sender text;

create or replace function public.admit_upload_part(
  upload uuid, part_number integer, size integer, most_waiting_bytes bigint,
  visitor text default null, hourly_parts integer default null, most_own_bytes bigint default null
) returns void
language plpgsql set search_path = '' as $$
begin
  -- Parts that arrive together must count each other.
  perform pg_advisory_xact_lock(hashtext('upload_parts'));
  if visitor is not null then
    perform public.count_request('upload', visitor, hourly_parts, 3600);
  end if;
  insert into public.upload_parts (upload_id, part, bytes, sender) values (upload, part_number, size, visitor)
  on conflict (upload_id, part) do update
  set bytes = greatest(upload_parts.bytes, excluded.bytes), sender = excluded.sender, created_at = now();

  if (select sum(bytes) from public.upload_parts where sender = visitor) > most_own_bytes then
    raise sqlstate 'PT429' using message = format(
      'You have sent over %s MB that no form has used. Please try again in an hour.', most_own_bytes / 1000000
    );
  end if;
  if (select sum(bytes) from public.upload_parts) > most_waiting_bytes then
    raise sqlstate 'PT429' using message = 'Too many files are arriving just now. Please try again later.';
  end if;
end
$$;

create or replace function public.tidy_subscriptions(days_to_confirm integer) returns void
language sql set search_path = '' as $$
  -- The days to confirm count from when the mail went.
  delete from public.alerts
  where confirmed_at is null and requested_at < now() - make_interval(days => days_to_confirm)
    and id::text not in (
      select payload ->> 'alertId' from public.jobs
      where kind = 'mail' and key like 'confirm-alert:%' and payload ? 'alertId'
        and (state = 'waiting' or finished_at > now() - make_interval(days => days_to_confirm))
    );
  delete from public.bulletins where created_at < now() - interval '30 days';
$$;
revoke all on function public.admit_upload_part(uuid, integer, integer, bigint, text, integer, bigint) from public;
grant execute
  on function public.admit_upload_part(uuid, integer, integer, bigint, text, integer, bigint)
  to service_role;
