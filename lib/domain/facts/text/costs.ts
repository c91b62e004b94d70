import { COST_NAMES, type Cost } from '#lib/domain/facts/facts';
import { pattern } from './sentences';
import { verdictReader } from './verdicts';

const NAMES: Record<Cost, string> = {
  electricity: String.raw`electric(?:ity|al)?|elec\.?|power|con ?ed`,
  heat: 'heat(?:ing)?',
  cooling: 'a/?c|air[ -]conditioning|cooling|central air',
  water: '(?:hot |cold )?water',
  gas: 'gas',
  internet: 'internet|wi-?fi',
  cleaning: 'cleaning|janitorial',
  trash: 'trash|garbage|carting|rubbish',
  taxes: '(?:real estate |property |re )?tax(?:es)?',
};
const BEFORE = String.raw`(?:^|\b(?:with|w/|has)\b ?|: |\d\S* )(?:(?:the|all|their|your|own|its|for|basic|free|fast|high[ -]speed|fiber|steam|nightly|daily|weekly) )*`;
const item = (names: string) =>
  new RegExp(`${BEFORE}(?:${names})(?: (?:costs?|bills?|charges?|service|removal|pick-?up|usage|use))?:?$`);
const ITEMS = COST_NAMES.map((cost) => [cost, item(NAMES[cost])] as const);
const UTILITIES = item(String.raw`utilities|utils?\.?`);

export const readCosts = verdictReader({
  gate: /\binc|\bexcl|extra|pay|paid|meter|plus|\+|separate|free|cover|additional|responsib|billed|direct|on (?:you|us)|by (?:the )?tenant/,
  // What a separate fee covers is not in the rent, and what a space is fitted with is not paid for.
  unless:
    /(?<!\bno (?:\w+ )?)\b(?:fee|charge|cam)\b[^,]{0,30}\b(?:includes|covers)|^(?:it )?includes .*\b(?:amps?|phase|\w*rooms?|kitchen\w*|sinks?|windows|lighting|ceilings|floors)\b/,
  lead: new RegExp(pattern`
    (?<no>(?:\b(?:does not|doesn't) (?:include|cover)|\bnot includ(?:ing|ed:)|\bexclud(?:es|ing|ed:)|\bexcl\.?(?= \w)|^extra:
      |\b(?:tenants?|you) (?:pays?|to pay|(?:is |are )?responsible|covers?)(?: for)?|\b(?:separately |sub-?|direct(?:ly)? )metered(?= [a-z])(?! (?:by|at|and|to)\b)
      |(?:\d\S*|\b(?:rent|month|mo|sf)) ?(?:plus|\+)|^(?:plus|\+)(?= ?(?:elec|util))|^(?:no|neither)(?=.* incl)|^neither|^direct(?= electric$))) ?
    |(?:\b(?:rent|price|pricing|rate|lease|dues|membership|month|mo)|\d\S*|^|^it)(?: also)? ?\b(?:includes|including|(?:is )?inclusive of|(?<=dues )cover|covers|incl\.?(?= (?!in\b)\w)) ?
    |^included(?: in (?:the )?(?:rent|price))?(?::| are| is) ?|\b(?:landlord|owner) (?:pays|covers)(?: for)? |\bfree (?=wi|internet|high|heat|elec)`),
  tail: new RegExp(pattern`[ :(-]+(?:(?:is|are|all|also|both) )*(?:
    (?<no>(?:not|isn't|aren't) incl(?:uded|\.|\b)|excluded|extra|additional|billed (?:at|monthly|by|to (?:the )?tenant)|on you|(?:billed |paid |charged |metered )?separate(?:ly)?(?: metered| billed)?
      |(?:sub-?|direct(?:ly)? )?meter(?:ed)?|(?:paid )?by (?:the )?tenant|(?:the )?tenant'?s? (?:pays|responsibility))
    |incl(?:uded|\.|\b)|inc\b\.?|free|covered|on us|paid by (?:the )?(?:landlord|owner))(?![a-z-])`),
  isPlain: (rest, isYes) =>
    isYes
      ? /^(?:(?:in|with) (?:the )?(?:monthly |asking )?(?:rent|price|lease)|at no \w+ \w+|too|as well)?$/.test(rest)
      : !/\b(?:after|over|above|weekends?|if)\b/.test(rest),
  named(text, { isYes }) {
    // Listers differ on what the word covers. Water may not even be there, and heat is often free where the rest is not.
    if (UTILITIES.test(text))
      return { keys: isYes ? ['cost:electricity', 'cost:heat'] : ['cost:electricity'], isWeak: true };
    const [cost] = ITEMS.find(([, names]) => names.test(text)) ?? [];
    return cost && { keys: [`cost:${cost}`] };
  },
  joinsByComma: true,
});
