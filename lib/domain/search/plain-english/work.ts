import type { Filters } from '#lib/domain/listings/filters';
import { USES, type UseSlug } from '#lib/domain/uses/uses';
import type { Stance } from './clauses/clause';
import { negationOf } from './negation';
import { HELD, pattern, Sentence, type Found } from './sentence';

const TO = String.raw`(?<=\b(?:to|can|could|i|we|both|and|who|i['’]m|we['’]re|been) )`;
const MAKE =
  '(?:mak(?:e|es|ing)|build(?:s|ing)?|design(?:s|ing)?|restor(?:e|es|ing)|refinish(?:es|ing)?)(?: (?!(?:for|in|at|with|to|and|of|use|room|space) )[\\p{L}’-]+){0,2}?';
const TAUGHT = '(?:piano|guitar|violin|voice|singing|math|chess)';

/** How tenants tell of their work, beyond the names that landlords give it. */
const ALSO_SAID: Record<UseSlug, string> = {
  office: 'office (?:use|work)|desk work',
  'art-studio': `(?<=s?he )paints|${TO}(?:paint|sculpt|draw)(?:ing)?(?! (?:the|it|myself|ourselves|over|walls?|up|from|\\d+ ?a))|${MAKE} (?:art|sculptures|paintings)|artist['’]s(?= )|(?:oil|watercolou?r|acrylic) paint(?:ing|er)s?|been painting|work(?:s|ing)? in (?:oils?|acrylics?|watercolou?rs?)|muralists?|watercolou?rists?`,
  ceramics: `(?:throw|fir|mak)(?:e|es|s|ing)? (?:pots|clay)|wheel[ -]throwing|work(?:s|ing)? (?:in|with) clay`,
  woodshop: `${MAKE} (?:furniture|cabinets|tables|chairs|guitars)|cabinet shops?|wood work(?:er|shop)s?|furniture (?:designer|builder|building|restorer|restoration|shop|workshop)s?|wood ?turn(?:er|ing)s?|luthiers?|joinery|wood studio|work(?:s|ing)? (?:in|with) wood`,
  metalwork: `${TO}weld|metal ?(?:shop|workshop|smith|smithing|fab|fabricator)s?|metal sculpt(?:or|ure)s?|blacksmithing|machining|work(?:s|ing)? (?:in|with) (?:metal|steel)`,
  jewelry: `jewel(?:le)?ry (?:maker|designer)s?|${MAKE} jewel(?:le)?ry`,
  fashion: `${TO}sew|${MAKE}(?: \\p{L}+['’]s)? (?:clothes|clothing|dresses|garments|costumes)|(?:clothing|costume|knitwear|fashion) (?:line|brand|label|designer|maker|shop)s?|(?:garment|clothing) factory|pattern ?makers?|fiber artists?|quilt(?:ers?|ing)|milliners?`,
  printing:
    '(?:mak(?:e|es|ing)) prints|screen[ -]?print(?:er|ing)?s?|print (?:studio|making)|riso(?:graph)?|(?:etching|printing) press|bookbinders?|lithograph(?:y|er)',
  'light-manufacturing': `${TO}manufacture|(?:candle|soap) (?:mak(?:er|ing)|business|company)s?|${MAKE} (?:candles|soap|leather (?:bags|goods))|leather ?work(?:er|ing)?s?|glass ?blow(?:er|ing)s?`,
  'photo-film': `photogs?|photo|video|film|dark ?rooms?|${TO}shoot (?:photos|videos?|portraits|products|film)|cinematographers?`,
  music: `${TO}(?:rehearse|record (?:music|vocals|an album|a podcast))|(?:play|practi[cs]e|mak)(?:e|s|es|ing)? (?:the |my )?(?:drums|music|beats|piano|guitar|violin|cello|sax(?:ophone)?)|(?:drum|jam|band practice|(?<!(?:private|therapy|medical|law|group|dance|yoga) )practice) (?:room|space|studio)s?|(?:music|record) producers?|(?:mixing|mastering|recording|audio|sound) (?:engineer|studio)s?|(?:pian|guitar|cell|violin|vocal)ists?|(?<=for (?:my )?)drums|djs?|composers?|singers?|choir`,
  'food-production': `${TO}(?:bake|roast coffee)|${MAKE} (?:hot sauce|sauces|chocolate|ice cream|bread|pastries|cakes|pickles|kombucha)|(?:prep|production|ghost|catering) kitchens?|meal prep|(?:pastry )?chefs?|coffee roast(?:ing|ery)`,
  therapy: `psychiatrists?|psychoanalysts?|counsell(?:or|ing)s?|lcsw|massage|${TO}see patients`,
  classes: `(?:art|coding|language|kids['’]?) (?:class(?:es)?|lessons)|${TO}teach (?:\\p{L}+ )?(?:classes|workshops|lessons)|(?:${TO}teach|teaches) ${TAUGHT}|${TAUGHT} (?:teacher|lessons)|tutoring centers?|(?:language|coding) school|test prep`,
  fitness:
    'dance (?:rehearsals?|company|troupe|collective|group)|ballet|boxing|karate|jiu[ -]?jitsu|dojo|choreographers?|crossfit',
  salon:
    'hair ?stylists?|barber ?shops?|nail (?:tech|artist|studio)s?|(?:lash|brow) (?:tech|artist|studio)s?|do (?:nails|hair|lashes)|make-?up artists?|aestheticians?|tattoo(?:er|ist)s?',
  showroom: 'show-rooms?',
  gallery: 'art dealers?',
  retail:
    'store ?fronts?|pop[ -]?up (?:store|space)s?|(?:clothing|vintage|record|book) ?(?:store|boutique)s?|(?:ground[ -]floor|street[ -]level) retail',
  events: '(?:host|hold|throw)(?:s|ing)? (?:events|parties)|event (?:loft|studio|room)s?|(?:wedding|party) venues?',
  storage: `${TO}store (?:my |our |some )?\\p{L}+|warehouse space|(?:self|dry|art|cold)[ -]storage`,
};

/** Other filters answer these. */
const OTHERS = /^(?:office|office use|office work|desk work|co-?working|kiln)$/;

const MENTIONS = USES.map(({ slug, words }) => {
  const names = words.filter((word) => !OTHERS.test(word)).toSorted((a, b) => b.length - a.length);
  const spelled = names.map((name) => `${name.replace(/[ -]/g, '[ -]')}s?`);
  const [phrases, singles] = [
    spelled.filter((name) => name.includes('[')),
    spelled.filter((name) => !name.includes('[')),
  ];
  return [slug, pattern([...phrases, ALSO_SAID[slug], ...singles].join('|'))] as const;
});

/** Words that as often mean something else. They count only as what the space is, or is for. */
const EVERYDAY =
  /^(?:art|painting|sculpture|clay|ceramic$|metal|fashion|apparel|textile|printing|photo|video|film|music|band|recording|food|cooking|classes|teaching|teacher|lessons|art school|dance|fitness|gym|gallery|galleries|retail|events|parties|storage|distribution|woodwork|millwork|cabinetry)s?$/i;
const NAMES_SPACE =
  /^(?:(?: and | or | ?[&/] ?)\p{L}+)? (?:work ?)?(?:studio|space|room|shop|workshop|loft|atelier|unit|business|practice|class(?:es)?|lessons|teacher|instructor|artist|maker|project|work|use|team|duo)s?\b/iu;
const IS_FOR =
  /\b(?:for|as|(?:sf|ft|feet) of|started|back (?:in)?to|tak(?:e|ing) up|(?:i|we|who) (?:do|teach|run|make|have)|open(?:ing)?|start(?:ing)?|(?:i|we)(?:['’]?m|['’]re| am| are)(?: in)?) (?:(?:an?|my|our|small|large|new|private|\d[ -]piece) )*$/i;
const LEADS = /(?:^|\b(?:needs?|wants?|iso|seeking) )(?:(?:an?|my|our|some|cheap|small|dry|secure|\d[ -]piece) )*$/i;

/** Somebody else's work, or a thing that comes with the space. */
const ELSEWHERE_BEFORE =
  /\b(?:(?:near(?:by)?|next (?:door )?to|close to|by|above|below|under|over|beside|behind|opposite|around|among|(?:across|away|far|blocks?|minutes?|mins?|corner|street|steps) (?:from|of)|(?:walk|distance) (?:to|of|from)|surrounded by|full of|community of|lots of|plenty of|views? of|w\/?|with|has|plus|includ(?:es|ing)|access to)(?: (?:an?|the|my|our|some|any|other|good|great|extra|more|\p{L}+(?= \p{L}+ $)))*(?: (?!for |to |as |and |i |we )\p{L}+)?|(?:he|she|they) \p{L}+ the(?: \p{L}+)?|former(?:ly)?(?: an?)?|converted|retired|ex|used to be an?|was an?|other|all (?:the|\d+)|bike|bicycle|state[ -]of[ -]the|(?:husband|wife|partner|friend|neighbou?r|father|mother|dad|mom|landlord|boyfriend|girlfriend) (?:is an?|does)|(?:work|teach|study|job)(?:es|s)? at(?: an?| the)?|(?:name is|thanks,|mr\.?|ms\.?|mrs\.?|dr\.?)(?: \p{L}+)?)[ -]$/iu;
const ELSEWHERE_AFTER =
  /^(?: (?:studio|space|shop|room)s?)?(?:[ -](?:next door|nearby|close by|upstairs|downstairs|above|below|on[ -]site|in the (?:same )?(?:building|area|neighbou?rhood)|(?:as|are(?: my| our| the)?) neighbou?rs|neighbou?r(?:s|hood)?|district|museum|scene|building|community|week|fair|festival|supply|supplies|deco|tile|floors?|doors?|hall|tower|center|friendly|style|vibe|feel|like|software|app|tech|magazine|blog|start-?up|agency|saw|trucks?|options))\b/i;

/** In 'this is Sarah Potter', the capitals tell a name from a trade. */
const SURNAME = /^(?:Potter|Carpenter|Weaver|Baker|Barber|Painter|Tailor|Goldsmith)$/;
const FIRST_NAME =
  /(?:\b(?:[Tt]his is|[Ii]t['’]s|[Ii]['’]?m|[Ii] am|[Bb]est,|[Rr]egards,|[Ss]incerely,|[Tt]hank you,)|[-–—]) (?!An? |The )\p{Lu}\p{Ll}+ $/u;

/** Whoever asks for an office for any other trade does its desk work there. */
const IN_OFFICES: UseSlug[] = ['office', 'therapy', 'classes', 'showroom', 'salon'];
/** 'Ceramic artist' and 'yoga teacher' are told by their first word. */
const BROAD: UseSlug[] = ['art-studio', 'classes', 'light-manufacturing', 'retail'];
/** 'A showroom for a knitwear label' is used as a showroom, and nobody knits there. */
const FOR_ANY_TRADE: UseSlug[] = ['showroom', 'storage', 'retail', 'gallery'];
const FOR_WHOM = /^(?: space)? for /i;

type Mention = Found & { use: UseSlug };

function isTheirs(whole: Sentence, mention: Mention, { type }: Filters): boolean {
  const [before, after] = [whole.clauseBefore(mention), whole.after(mention)];
  if (negationOf(whole, mention) || /\b(?:no|not|without) (?:(?:loud|noisy|more) |\S+ n?or )$/i.test(before))
    return false;
  // Someone may write for a relative.
  if (/\bis an? $/i.test(before) && /\bs?he (?:needs|wants|is looking|would)\b/i.test(after)) return true;
  if (
    ELSEWHERE_AFTER.test(after) ||
    (ELSEWHERE_BEFORE.test(before) &&
      !/\b(?:(?:for|to|as)(?: an?| my| our)?|with (?:my|our)) $/i.test(
        before.replace(/\b(?:next|door|close|walk|distance|access) to\b/gi, 'near'),
      ))
  )
    return false;
  if (SURNAME.test(mention.text) && FIRST_NAME.test(whole.before(mention))) return false;
  if (/^teaching (?:in|at)\b/i.test(mention.text + after)) return false;
  if (/^tailor[ -]made\b/i.test(mention.text + after)) return false;
  if (mention.use === 'storage' && /\b(?:is|are) in (?:\S+ ){0,2}$/i.test(before)) return false;
  if (type === 'office' && !IN_OFFICES.includes(mention.use)) return false;
  if (!EVERYDAY.test(mention.text)) return true;
  // 'A roof deck for parties' tells what the deck is for.
  if (IS_FOR.test(before)) return !(/\bwith\b/i.test(before) && ['events', 'storage'].includes(mention.use));
  // 'Studio, storage space a must' asks for a closet.
  if (type && mention.use === 'storage') return false;
  if (/^(?:my|our) $/i.test(before) && /^(?:band|gallery)$/i.test(mention.text)) return true;
  const opens =
    LEADS.test(whole.before(mention)) &&
    /^(?:$|[,.:]| (?:in|near|for|under|need|look|seek|want|relocating|moving|is|\$|\d))/i.test(after);
  return opens || NAMES_SPACE.test(after);
}

/**
 * The tenant's work. It is read from the whole text, since 'art studio' is a type too and 'we lost our woodshop' tells
 * of the work. `isName` tells the words that a place or an address has claimed.
 */
export function readWork(sentence: Sentence, filters: Filters, isName: (at: number) => boolean) {
  const whole = new Sentence(sentence.text);
  const found = MENTIONS.flatMap(([use, expression]) => whole.find(expression).map((each) => ({ ...each, use })));
  const isInside = (part: Mention) =>
    found.some(({ start, end }) => start <= part.start && part.end <= end && end - start > part.end - part.start);
  // Dancers rehearse too.
  const isOfDance = ({ text }: Mention) =>
    /^rehears/i.test(text) && found.some((each) => /^dance|^chore/i.test(each.text));
  const mentions = found.filter(
    (each) =>
      !isInside(each) &&
      !isOfDance(each) &&
      !isName(each.start) &&
      sentence.open[each.start] !== HELD &&
      isTheirs(whole, each, filters),
  );
  // The work that they ask for outranks what they say that they do, and that outranks what they once did or rented.
  const having = (...stances: Stance[]) =>
    mentions.filter((each) => stances.includes(sentence.clauseAt(each)?.stance ?? 'bare'));
  const [asked, present] = [having('asks'), having('asks', 'bare', 'unsure', 'prose')];
  const narrow = mentions.filter(({ use }) => !BROAD.includes(use));
  const rooms = mentions.filter((each) => FOR_ANY_TRADE.includes(each.use) && FOR_WHOM.test(whole.after(each)));
  const [use, rival] = new Set(
    [rooms, ...[asked, present].map((some) => narrow.filter((each) => some.includes(each))), narrow, present, mentions]
      .find(({ length }) => length > 0)
      ?.map((each) => each.use),
  );
  if (!use || rival) return {};
  for (const { start, end } of mentions) {
    // 'Furniture maker' was set aside, so as not to ask for furniture.
    const aside = sentence.asides.findIndex((each) => each.isWish && each.start < end && start < each.end);
    if (aside >= 0) sentence.asides.splice(aside, 1);
    const room = /^ (?:room|shop)s?\b/i.exec(sentence.open.slice(end))?.[0] ?? '';
    sentence.take({ start, end: end + room.length });
  }
  return { use };
}
