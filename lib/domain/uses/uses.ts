// Plain data, which browsers may load.

const work = <const Slug extends string>(slug: Slug, label: string, words: string) => ({
  slug,
  label,
  /** What people call the work, its room and those who do it, in lower case. A reader also allows a plural. */
  words: words.split(/,\s+/),
});

/** The kinds of work that a tenant may do in a space. Slugs are in addresses and stored facts, so they stay. */
export const USES = [
  work('office', 'Office', 'office, office use, office work, desk work, coworking, co-working'),
  work(
    'art-studio',
    'Art studio',
    'art studio, artist studio, artist, fine art, visual art, art, painter, painting, painting studio, sculptor, sculpture, illustrator',
  ),
  work('ceramics', 'Ceramics', 'ceramics, ceramic, ceramicist, ceramist, pottery, potter, clay, kiln'),
  work(
    'woodshop',
    'Woodshop',
    'woodshop, wood shop, woodworking, wood working, woodwork, woodworker, carpentry, carpenter, cabinetmaker, cabinet maker, cabinetry, millwork, furniture maker, furniture making',
  ),
  work(
    'metalwork',
    'Metalwork',
    'metalwork, metal work, metalworking, metal working, metalworker, metal shop, metal fabrication, metal, welding, welder, blacksmith, machine shop, machinist',
  ),
  work('jewelry', 'Jewelry', 'jewelry, jewellery, jewelry making, jeweler, jeweller, goldsmith, silversmith'),
  work(
    'fashion',
    'Fashion and textiles',
    'fashion, fashion designer, sewing, garment making, apparel, textile, tailor, seamstress, dressmaker, weaver, weaving, upholstery, upholsterer',
  ),
  work(
    'printing',
    'Printing',
    'printing, print shop, printshop, printmaking, printmaker, screen printing, screenprinting, screen printer, silkscreen, letterpress, bookbinding',
  ),
  work(
    'light-manufacturing',
    'Light manufacturing',
    'light manufacturing, manufacturing, manufacturer, light industrial, light industry, light assembly, fabrication, fabricator',
  ),
  work(
    'photo-film',
    'Photo and film',
    'photo studio, photography, photographer, photo shoot, photoshoot, photo and film, film studio, film production, film shoot, filming, filmmaker, video production, videographer',
  ),
  work(
    'music',
    'Rehearsal and recording',
    'music, music studio, musician, rehearsal, music rehearsal, rehearsal and recording, band practice, band, drummer, recording, recording studio, music production, podcast, podcaster',
  ),
  work(
    'food-production',
    'Food production',
    'food production, food prep, food preparation, food business, food use, food, commercial kitchen, commissary, cooking, catering, caterer, bakery, baker, baking, coffee roaster, chocolatier',
  ),
  work(
    'therapy',
    'Therapy',
    'therapy, therapist, psychotherapy, psychotherapist, psychologist, counseling, counselor, acupuncture, acupuncturist',
  ),
  work('classes', 'Classes', 'classes, classroom, teaching, teacher, tutoring, tutor, lessons, art school'),
  work(
    'fitness',
    'Dance and fitness',
    'fitness, dance and fitness, dance, dancer, yoga, pilates, martial arts, personal trainer, personal training, gym',
  ),
  work(
    'salon',
    'Salon and tattoo',
    'salon, hair stylist, hairdresser, barber, esthetician, tattoo, tattoo artist, tattooing',
  ),
  work('showroom', 'Showroom', 'showroom, show room'),
  work('gallery', 'Gallery', 'gallery, galleries, art gallery, gallerist, exhibition space'),
  work('retail', 'Retail', 'retail, retailer, retail store, retail shop, boutique shop, pop-up shop'),
  work('events', 'Events', 'events, event space, event venue, parties'),
  work('storage', 'Storage', 'storage, warehousing, fulfillment, e-commerce, ecommerce, distribution'),
];

export type Use = (typeof USES)[number];
export type UseSlug = Use['slug'];

export const USE_SLUGS = USES.map(({ slug }) => slug);

export const findUse = (slug: string) => USES.find((known) => known.slug === slug);
