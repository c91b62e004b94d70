-- The reader of descriptions is stricter, so what it found before is read again.
update public.listings set text_facts = null where text_facts <> '{}';
