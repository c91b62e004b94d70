-- former_listings copies the columns of listings, so this one comes first.
create function private.writing_edition() returns uuid
language sql stable as $$
  select nullif(current_setting('catalogue.edition', true), '')::uuid
$$;

alter table public.listings add column edition uuid default private.writing_edition();
