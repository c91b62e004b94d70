-- A lead that is older than its tenant was carried into conversations, and goes on counting in a landlord's figures.
update public.tenant_leads set predates_links = true
from public.inquiries, public.tenants
where inquiries.id = inquiry_id and tenants.id = tenant_id and inquiries.created_at < tenants.created_at;

-- The trigger remembers each.
update public.wanted_posts set withdrawn_at = withdrawn_at where coalesce(withdrawn_at, removed_at) is not null;
