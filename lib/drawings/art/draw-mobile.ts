import { dice } from '#lib/domain/dice';
import { ACCENTS, INK, SHADOW } from '../palette';
import { disc, down, fill, mirroredIf, stroke, tag } from '../svg';
import { onWall } from './gallery';

const BLADES = ['M0 0c70 20 80 110 10 150c-70-30-70-110-10-150z', 'M0 0l75 110q-70 40-140-10z', disc(0, 58, 58)];

/** A hanging mobile: each wire holds a blade at one end and the next wire at the other. */
export function drawMobile(seed: number) {
  const roll = dice(seed, 'mobile');
  const colors = roll.shuffle([...ACCENTS.slice(0, 4), INK]);
  let [x, y] = [roll.whole(520, 560), 110];
  let wires = down(x, 0, y);
  const blades = colors.map((color, index) => {
    const [reach, onward] = [roll.whole(230, 290) - index * 30, roll.whole(100, 140)];
    const [tipX, tipY] = [x - reach, y + roll.whole(70, 100)];
    wires += `M${tipX} ${tipY}Q${x - reach / 2} ${y} ${x} ${y}q${onward / 2} 0 ${onward} 24v76`;
    [x, y] = [x + onward, y + 100];
    return {
      d: roll.pick(BLADES),
      color,
      transform: `translate(${tipX} ${tipY})rotate(${roll.whole(5, 40)})scale(${(15 - index * 1.5) / 10})`,
    };
  });
  const draw = (shade?: string) =>
    stroke(wires, shade ?? INK, 3.5) +
    blades.map(({ d, color, transform }) => tag('g', { transform }, fill(d, shade ?? color))).join('') +
    fill(disc(x, y + 34, 36), shade ?? colors[0] ?? INK);
  return onWall(
    roll,
    mirroredIf(roll.chance(0.5), tag('g', { transform: 'translate(42 30)', opacity: 0.09 }, draw(SHADOW)), draw()),
  );
}
