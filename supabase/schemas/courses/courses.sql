-- A course is edited and read as a whole, so its lessons and quiz are part of its row.
create table public.courses (
  -- The last part of its address.
  id text primary key check (id ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  title text not null,
  summary text not null,
  overview text not null,
  -- [{id, title, body}]. A reader's progress names lessons by id, so it survives edits.
  lessons jsonb not null check (jsonb_typeof(lessons) = 'array'),
  -- [{question, choices, answer, explanation}], where answer is an index into choices.
  quiz jsonb not null check (jsonb_typeof(quiz) = 'array'),
  is_published boolean not null default false,
  position integer not null default 1,
  version integer not null default 1,
  updated_at timestamptz not null default now()
);
alter table public.courses enable row level security;
grant select on public.courses to anon, authenticated;
grant all on public.courses to service_role;
create policy "anyone reads published" on public.courses for select to anon, authenticated using (is_published);
create policy "admins read" on public.courses for select to authenticated using ((select public.is_admin()));
create trigger next_version before update on public.courses
  for each row execute function private.next_version();
create trigger bump_content_version after insert or update or delete on public.courses
  for each statement execute function private.bump_content_version('courses');

-- An empty draft, after the other courses.
create function public.add_course(course_id text, course_title text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin_for('add a course');
  insert into public.courses (id, title, summary, overview, lessons, quiz, position)
  values (course_id, course_title, '', '', '[]', '[]', (select coalesce(max(position), 0) + 1 from public.courses))
  on conflict do nothing;
  if not found then
    raise sqlstate 'PT409' using hint = 'title', message = format('There is already a course at /courses/%s.', course_id);
  end if;
end
$$;
grant execute on function public.add_course to authenticated;

create function public.save_course(course_id text, shown_version integer, course jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin_for('edit a course');
  update public.courses set (title, summary, overview, lessons, quiz, is_published, position, updated_at) = (
    select title, summary, overview, lessons, quiz, is_published, position, now()
    from jsonb_populate_record(null::public.courses, course)
  )
  where id = course_id and version = shown_version;
  if not found then
    perform private.refuse_conflict();
  end if;
end
$$;
grant execute on function public.save_course to authenticated;

-- Returns its title.
create function public.delete_course(course_id text, shown_version integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  deleted text;
begin
  perform private.require_admin_for('delete a course');
  delete from public.courses where id = course_id and version = shown_version returning title into deleted;
  if not found then
    perform private.refuse_conflict();
  end if;
  return deleted;
end
$$;
grant execute on function public.delete_course to authenticated;
