-- A form sends back the version that it showed. One that no longer matches is a conflict, not a lost edit.
create function private.next_version() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.version := old.version + 1;
  return new;
end
$$;

create function private.refuse_conflict() returns void
language plpgsql set search_path = '' as $$
begin
  raise sqlstate 'PT409' using hint = 'version', message = 'Someone else changed this while you were editing.';
end
$$;
