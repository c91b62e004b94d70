-- A restore keeps these, so that an older backup shows no post that has been taken down. The id names nobody.
create table public.ended_posts (
  id uuid primary key,
  withdrawn_at timestamptz,
  removed_at timestamptz
);
alter table public.ended_posts enable row level security;
grant all on public.ended_posts to service_role;
create policy "server only" on public.ended_posts for all to service_role using (true);

-- It stays the same when posting the search again replaces the post.
create function private.lasting_id(post public.wanted_posts) returns uuid
language sql immutable as $$
  select md5(post.tenant_id::text || post.search::text)::uuid
$$;

create function private.remember_ended_post() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.ended_posts where id = private.lasting_id(new);
  if coalesce(new.withdrawn_at, new.removed_at) is not null then
    insert into public.ended_posts (id, withdrawn_at, removed_at)
    values (private.lasting_id(new), new.withdrawn_at, new.removed_at);
  end if;
  return null;
end
$$;
create trigger remember_ended_post after update of withdrawn_at, removed_at on public.wanted_posts
  for each row when (new.posted_at is not null and not new.is_sample) execute function private.remember_ended_post();

-- `kept` is what the site had just before a restore.
create function private.keep_posts_ended(kept jsonb) returns void
language plpgsql as $$
begin
  insert into public.ended_posts select * from jsonb_populate_recordset(null::public.ended_posts, kept) on conflict do nothing;
  update public.wanted_posts as post
  set withdrawn_at = coalesce(post.withdrawn_at, ended.withdrawn_at), removed_at = coalesce(post.removed_at, ended.removed_at)
  from jsonb_populate_recordset(null::public.ended_posts, kept) as ended
  where ended.id = private.lasting_id(post) and posted_at is not null;
end
$$;
