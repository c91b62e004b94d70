import { TERMS } from './fixtures/terms';
import { termMonthsOf } from './term-months';

test.each(TERMS)('the term %s is %s months', (term, months) => expect(termMonthsOf(term)).toBe(months));
