import { clausesOf } from './clauses';

test.each([
  ['I live in Astoria and need a studio', ['life: I live in Astoria', 'asks: and need a studio']],
  ['i live in bed stuy studio in bushwick', ['life: i live in bed stuy', 'asks: studio in bushwick']],
  ['It was great, 300 sf. Need a loft', ['life: It was great', 'life: 300 sf', 'asks: Need a loft']],
  ['I teach in Harlem. Dumbo works', ['prose: I teach in Harlem', 'asks: Dumbo works']],
  ["Need a loft. I'm picturing Dumbo", ['asks: Need a loft', "unsure: I'm picturing Dumbo"]],
  ['300 sq. ft. near the L or M. I paint', ['bare: 300 sq. ft. near the L or M', 'prose: I paint']],
  ['price dropped in Bushwick', ['unsure: price dropped in Bushwick']],
])('tells what each clause of %j does', (text, clauses) =>
  expect(clausesOf(text).map(({ stance, start, end }) => `${stance}: ${text.slice(start, end)}`)).toEqual(clauses),
);
