-- A file on its way in. Its parts wait here, since each may reach another instance of the site.
create table public.upload_parts (
  upload_id uuid not null,
  part integer not null check (part >= 0),
  -- Base64.
  content text not null,
  created_at timestamptz not null default now(),
  primary key (upload_id, part)
);
alter table public.upload_parts enable row level security;
grant all on public.upload_parts to service_role;
create policy "server only" on public.upload_parts for all to service_role using (true);

-- Visitors upload too, so what waits is bounded for each address and in all.
create function public.store_upload_part(
  upload uuid, part_number integer, base64 text, visitor text, hourly_parts integer, most_waiting_bytes bigint
) returns void
language plpgsql set search_path = '' as $$
begin
  if visitor <> '' then
    perform public.count_request('upload', visitor, hourly_parts, 3600);
    if (select sum(octet_length(content)) from public.upload_parts) > most_waiting_bytes then
      raise sqlstate 'PT429' using message = 'Too many files are arriving just now. Please try again later.';
    end if;
  end if;
  insert into public.upload_parts (upload_id, part, content) values (upload, part_number, base64)
  on conflict (upload_id, part) do update set content = excluded.content;
end
$$;
grant execute on function public.store_upload_part to service_role;
