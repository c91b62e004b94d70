import { drawMobile } from './art/draw-mobile';
import { drawPainting } from './art/draw-painting';
import { drawPottery } from './art/draw-pottery';
import { drawPrint } from './art/draw-print';
import { drawWeaving } from './art/draw-weaving';
import { drawPlan } from './draw-plan';
import { drawRoom } from './room/draw-room';
import { drawFacade } from './street/draw-facade';
import { drawTower } from './street/draw-tower';

const DRAW = new Map<string, (seed: number) => string>([
  ['interior', (seed) => drawRoom(seed, 'loft')],
  ['office', (seed) => drawRoom(seed, 'office')],
  ['facade', drawFacade],
  ['tower', drawTower],
  ['plan', drawPlan],
  ['painting', drawPainting],
  ['pottery', drawPottery],
  ['weaving', drawWeaving],
  ['print', drawPrint],
  ['mobile', drawMobile],
]);

/** The SVG for a file name such as 'sample-interior-123.svg', always the same; null for any other name. */
export function drawPicture(name: string): string | null {
  const [, kind = '', seed] = /^sample-([a-z]+)-(0|[1-9]\d{0,6})\.svg$/.exec(name) ?? [];
  return DRAW.get(kind)?.(Number(seed)) ?? null;
}
