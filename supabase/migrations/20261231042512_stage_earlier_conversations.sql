select private.restage(array(select id from public.conversations));
