-- The time within which over half of recent tenants had a first answer. Those with none sort last, so ignoring a
-- tenant can only lengthen it. lib/domain/landlord-pages/reply-time.ts states the 90 days and the 5 replies.
create function public.reply_time(landlord uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object(
      'tenants', count(*), 'replies', count(minutes),
      'minutes', case when count(minutes) >= 5 then (array_agg(minutes order by minutes nulls last))[count(*) / 2 + 1] end
    )
    from private.reply_minutes(landlord) where asked_at > now() - interval '90 days'
  );
end
$$;
grant execute on function public.reply_time to service_role;
