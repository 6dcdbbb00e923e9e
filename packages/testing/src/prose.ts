import { createHash } from 'node:crypto';

const CHOICES = [
  [
    'The miller',
    'A surveyor',
    'Our neighbour',
    'The ferryman',
    'An old gardener',
    'The baker',
    'A shepherd',
    'The mayor',
  ],
  ['counted', 'repaired', 'painted', 'measured', 'carried', 'sorted', 'borrowed', 'described'],
  [
    'the baskets',
    'seven ladders',
    'the barley sacks',
    'some lanterns',
    'the oars',
    'two carts',
    'the gates',
    'the nets',
  ],
  ['beside the river', 'in the orchard', 'behind the barn', 'at the market', 'on the hill', 'near the bridge'],
  ['before the rain came', 'while the town slept', 'after the harvest', 'as the light faded', 'early in the spring'],
];

/** A paragraph of plain English: the same for the same seed, and different for another. */
export function prose(seed: string, sentences = 6): string {
  const dice = createHash('shake256', { outputLength: sentences * CHOICES.length })
    .update(seed)
    .digest();
  return Array.from({ length: sentences }, (_, sentence) => {
    const parts = CHOICES.map((choices, part) => choices[dice[sentence * CHOICES.length + part]! % choices.length]);
    return `${parts.slice(0, -1).join(' ')}, ${parts.at(-1)}.`;
  }).join(' ');
}
