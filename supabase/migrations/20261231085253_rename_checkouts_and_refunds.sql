-- They are about to hold promotions' payments too.
alter table public.application_checkouts rename to checkouts;
alter table public.application_refunds rename to refunds;

do $$
declare
  one record;
begin
  for one in
    select conrelid::regclass as owner, conname from pg_constraint
    where conrelid in ('public.checkouts'::regclass, 'public.refunds'::regclass) and conname like 'application\_%'
  loop
    execute format('alter table %s rename constraint %I to %I', one.owner, one.conname, substr(one.conname, length('application_') + 1));
  end loop;
end
$$;
