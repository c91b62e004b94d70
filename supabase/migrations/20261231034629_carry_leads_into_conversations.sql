-- Each earlier lead gets its conversations, with the answers that it was sent. The leads and their history stay as they are.
-- Nobody has proved these addresses, so none reaches a landlord until its tenant or the desk says so.
select private.attach_leads(array(
  select id from public.inquiries where not exists (select from public.tenant_leads where inquiry_id = id)
));

do $$
declare
  entry public.lead_entries;
begin
  for entry in select * from public.lead_entries where kind <> 'note' order by created_at loop
    perform private.follow_lead_entry(entry);
  end loop;
end
$$;

update public.conversation_events set awaits_answer = false
where awaits_answer and inquiry_id in (select id from public.inquiries where status not in ('new', 'spam'));
select private.restate(array(select id from public.conversations where waiting_since is not null));
