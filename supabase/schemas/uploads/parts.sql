-- A file on its way in. Its parts wait in the private bucket, since each may reach another instance of the site.
create table public.upload_parts (
  upload_id uuid not null,
  part integer not null check (part >= 0),
  created_at timestamptz not null default now(),
  -- None once the file has been taken.
  bytes integer not null default 0,
  -- A keyed hash of the visitor's address. Null for an admin.
  sender text,
  primary key (upload_id, part)
);
alter table public.upload_parts enable row level security;
grant all on public.upload_parts to service_role;
create policy "server only" on public.upload_parts for all to service_role using (true);

-- Visitors upload too, so what waits is bounded for each address and in all.
create function public.admit_upload_part(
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
grant execute on function public.admit_upload_part to service_role;
