create table public.chatbot_faqs (
  id uuid primary key default gen_random_uuid(),
  question text not null,
  answer text not null,
  -- Other ways to ask it.
  phrasings text[] not null default '{}',
  is_active boolean not null default true,
  created_at timestamptz not null default now(),
  version integer not null default 1
);
alter table public.chatbot_faqs enable row level security;
grant select on public.chatbot_faqs to anon, authenticated;
grant all on public.chatbot_faqs to service_role;
create policy "anyone reads active answers" on public.chatbot_faqs for select to anon, authenticated using (is_active);
create policy "admins read" on public.chatbot_faqs for select to authenticated using ((select public.is_admin()));
create trigger bump_content_version after insert or update or delete on public.chatbot_faqs
  for each statement execute function private.bump_content_version('faqs');
create trigger next_version before update on public.chatbot_faqs
  for each row execute function private.next_version();

create table public.unknown_questions (
  id uuid primary key default gen_random_uuid(),
  question text not null,
  user_context text not null,
  asked_at timestamptz not null default now(),
  -- 'Is there parking?' and 'is there parking' are one question.
  wording text not null generated always as (lower(trim(question, ' ?!.'))) stored
);
create index unknown_questions_wording on public.unknown_questions (wording);
create index unknown_questions_age on public.unknown_questions (asked_at);
alter table public.unknown_questions enable row level security;
grant select on public.unknown_questions to authenticated;
grant all on public.unknown_questions to service_role;
create policy "admins read" on public.unknown_questions for select to authenticated using ((select public.is_admin()));

-- Most asked first.
create function public.unanswered_questions(words text, skip integer, take integer) returns jsonb
language sql stable set search_path = '' as $$
  with alike as materialized (
    select min(id::text) as id, min(question) as question, count(*) as times, max(asked_at) as "askedAt"
    from public.unknown_questions where strpos(wording, lower(words)) > 0
    group by wording
  )
  select jsonb_build_object(
    'total', (select count(*) from alike),
    'rows', (
      select coalesce(jsonb_agg(page), '[]')
      from (select * from alike order by times desc, "askedAt" desc, id offset skip limit take) as page
    )
  )
$$;
grant execute on function public.unanswered_questions to authenticated;

-- Deletes each question with every other asking of it, and returns how many different ones there were.
create function public.dismiss_questions(question_ids uuid[]) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  wordings text[] := array(select distinct wording from public.unknown_questions where id = any (question_ids));
begin
  perform private.refuse_non_admin();
  delete from public.unknown_questions where wording = any (wordings);
  return cardinality(wordings);
end
$$;
grant execute on function public.dismiss_questions to authenticated;

-- Adds an answer, or changes the one with `faq.id`. The unknown questions that it settles go in the same step.
create function public.save_faq(faq jsonb, settles uuid[], most integer) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  given public.chatbot_faqs := jsonb_populate_record(null::public.chatbot_faqs, faq);
begin
  perform private.refuse_non_admin();
  perform pg_advisory_xact_lock(hashtext('faqs'));
  if given.id is null then
    if (select count(*) from public.chatbot_faqs) >= most then
      raise sqlstate 'PT400' using message = format('The chatbot holds up to %s answers. Delete one first.', most);
    end if;
    insert into public.chatbot_faqs (question, answer, phrasings, is_active)
    values (given.question, given.answer, given.phrasings, given.is_active)
    returning id into given.id;
  else
    update public.chatbot_faqs
    set (question, answer, phrasings, is_active) = (given.question, given.answer, given.phrasings, given.is_active)
    where id = given.id and version = given.version;
    if not found then
      perform private.refuse_conflict();
    end if;
  end if;

  if exists (select from public.chatbot_faqs where lower(question) = lower(given.question) and id <> given.id) then
    raise sqlstate 'PT409' using hint = 'question', message = 'That question has an answer already. Edit that one instead.';
  end if;
  perform public.dismiss_questions(settles);
  return given.id;
end
$$;
grant execute on function public.save_faq to authenticated;

create function public.delete_faq(faq_id uuid, shown_version integer) returns text
language plpgsql security definer set search_path = '' as $$
declare
  deleted text;
begin
  perform private.refuse_non_admin();
  delete from public.chatbot_faqs where id = faq_id and version = shown_version returning question into deleted;
  if not found then
    perform private.refuse_conflict();
  end if;
  return deleted;
end
$$;
grant execute on function public.delete_faq to authenticated;
