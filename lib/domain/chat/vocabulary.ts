/** Words that say nothing of a question's subject. Apostrophes are dropped before the look-up. */
export const STOP_WORDS = new Set(
  `a able about actually after again ahead all also always am an and another any anybody anyone anything anywhere
  are arent around as ask asked at basically be because been before being between bit both but by came can cant
  chance come confused could curious currently define definition describe did didnt do does doesnt doing dont down
  each either else even ever every exactly expect explain first five for four from generally get gets getting give
  go goes going gonna got guys had happen happens has have havent having hear heard help here hey hi hmm honestly
  hope hoping how hows i id idea if ill im in into is isnt it its ive just keeps kind kinda know let lets like
  look looking lot love many may maybe me mean meaning means meant mentioned might mine most much must my myself
  near need needed needs normal normally not noticed now of off offer often oh ok okay on once ones only option
  options or other our ourselves out over part please pls plz possible provide put question quick r really require
  required right said same saw say says see seeing seen shall should since so some somehow something somewhere
  sorry sort stand still stuff such supposed sure take takes tell than thanks that thats the their them themselves
  then there theres these they theyd theyll theyre thing things this those three through to too try trying two typical
  typically u um understand unsure up upon ur us use used uses using usual usually very via wanna want wanted
  wants was wat way we well went were weve what whats when where wheres whether which while who whom whos whose
  why will wish with wondering wont would wouldnt yall yes you youll your youre yours yourselves`.split(/\s+/),
);

/** Each line is one idea in the trade's words. The longest phrase wins, and inflections need no entry. */
export const SYNONYMS = [
  'space, listing, property, unit, office, loft, studio, suite, place, spot, workspace, room, building',
  'site, website, web site, platform, service, app',
  'search, find, browse, look for, look through',
  'filter, narrow, narrow down, refine',
  'save, bookmark, favorite, favourite, shortlist, wishlist, wish list, my list, notepad, keep track',
  'remove, delete, clear',
  'inquiry, inquire, enquiry, enquire, ask about, message',
  'several, multiple, more than one, bunch, a few, couple',
  'send, submit',
  'account, sign up, signup, register, registration, log in, login, sign in, membership, profile',
  'create, make, set up',
  'contact, reach, get in touch, talk, speak, call, get hold, get ahold, chat with',
  'person, people, human, someone, somebody, employee, staff, worker, head, headcount, team, representative',
  'phone, telephone, phone number, number',
  'email, e mail',
  'hours, open, opening hours, business hours, opening times, close',
  'weekend, saturday, sunday',
  'neighborhood, neighbourhood, area, district, borough, location, located, part of town, part of the city',
  'nyc, new york, new york city, city, ny',
  'cover, serve, operate, coverage',
  'learn, read, information, info, guide, research, find out, details',
  'choose, pick, decide',
  'tenant, renter',
  'fee, charge, commission',
  'free, no cost, free of charge, no charge',
  'price, rent, rate, pricing, budget, rental',
  'pay, owe, payment',
  'cost, cost money, cost anything',
  'concession, free rent, abatement',
  'broker, brokerage, agent, agency, realtor, real estate agent, real estate broker, real estate agency',
  'landlord, owner, own, property manager, property owner, building owner, manage',
  'advertise, market, promote, post, publish, rent out, lease out, list my, list our, list a, list with, get listed, be listed',
  'refer, recommend, referral, introduce',
  'status, label, badge, tag',
  'missing, hidden, not shown, not listed, isnt listed, isnt shown, not showing, no, without, blank',
  'show, display',
  'size, square foot, square feet, square footage, sq ft, sqft, sf, footage, big, large, foot, feet, how much space, how much room',
  'psf, ppsf, per square foot, per sq ft, per sqft, per sf, per foot',
  'rentable, rsf',
  'usable, useable, usf',
  'loss factor, load factor',
  'calculate, work out, figure out, convert, compute, estimate',
  'year, yearly, annual, annually, yr, annum',
  'month, monthly, mo, three months, six months',
  'difference, vs, versus, differ',
  'guarantee, guaranty, guarantor, liable, liability, responsible, on the hook',
  'good guy, goodguy, ggg',
  'increase, escalation, escalate, escalator, go up, goes up, going up, raise, rise, hike, bump, higher',
  'commercial rent tax, rent tax, crt',
  'property tax, real estate tax',
  'incentive, tax credit, tax break, tax incentive, tax benefit, subsidy, rebate',
  'move, relocate, relocation',
  'qualify, eligible, eligibility',
  'business, company, firm, startup',
  'pet, dog, cat, puppy, pup, animal, kitten',
  'allow, permit, accept, welcome, friendly, bring, policy, rule',
  'tour, viewing, showing, visit, walkthrough, walk through, in person, check out, look at it, look at a, look at the, come see, come and see, show me around, show me the, show us, see it, see inside',
  'schedule, book, arrange, appointment',
  'lease, contract, agreement',
  'term, length, duration, how long, commitment, commit',
  'minimum, shortest, min',
  'short term, temporary, month to month, shorter, short',
  'electricity, electric, electrical, power, utilities, con ed, coned',
  'extra, separate, separately, additional, on top',
  'noise, noisy, loud, music, drum, band',
  'ceramics, pottery',
  'woodworking, woodshop, wood shop, carpentry',
  'machine, machinery, equipment, power tools',
  'deposit, security deposit',
  'internet, wifi, wi fi, broadband, fiber',
  'sublet, sublease',
  'parking, garage',
  'commute, travel',
  'change, alter, modify',
  'my listing, our listing',
  'rent payment, pay rent, pay my rent, pay our rent',
].map((line) => line.split(', '));

/** Ideas that come up in any question about a space, and so say little about which one was asked. */
export const WEAK_WORDS = [
  'space',
  'site',
  'nyc',
  'work',
  'allow',
  'per',
  'more',
  'one',
  'create',
  'different',
  'listed',
  'best',
  'standard',
  'necessary',
  'problem',
  'marked',
  'tomorrow',
];

/** Ideas of which many different questions are asked: 'How big is it?', 'How big should it be?' */
export const VAGUE_WORDS = 'size term pay price neighborhood landlord broker noise electricity free tax missing'.split(
  ' ',
);

/** Stop words that make another question of one: 'Are there other potters?' Only an FAQ that is put so too answers it. */
export const TURNS = [
  /\b(?:other|another)\b/i,
  /\b(?:(?<!where )did|didn['’]?t|(?<!\bi )was|were|ago)\b/i,
  /\b(?:can['’]?t|cannot|won['’]?t|(?:isn['’]?t|not|doesn['’]?t) work(?:ing)?|(?:is|are) down)\b/i,
  /\bhow long\b.*\b(?:takes?|until|before|wait)\b/i,
  /\b(?:i['’]?m|i am|we['’]re|we are|as) an? (?:\w+ )?(?:broker|agent|realtor)\b/i,
  /\b(?:owns?|runs?|made|built|behind) (?:this|the|your) (?:web)?site/i,
  /\bwhich (?:one|of)\b|\bany of\b|\b(?:first|second|third|last) one\b/i,
  /(?<!\bif (?:i|we) )\b(?:don['’]?t|do not|no longer|never) (?:want|need|call|contact|e-?mail|send|like)\b/i,
  /\b(?:my|our) (?:phone|number|e-?mail|address|data|details)\b/i,
  /\b(?:where|when) (?:do|should|can|will) (?:i|we) (?:sign(?! up| in)|pay)\b/i,
  /\bthere\b.*\b(?:(?:in|of) (?:the|this) building|(?:i|we) (?:can|could) use)\b/i,
  /\b(?:it|this) for\b.*\$\d/i,
  /\b(?:charges?|(?:free|fees?|costs?) (?:for|to)) (?:the )?(?:landlord|owner|broker)s?\b/i,
  /\bwhat\b.*\bbring\b|\b(?:visit|to|at) your office\b/i,
  /^what (?:happens )?if\b/i,
  /\b(?:near|around here|next)\b/i,
];
