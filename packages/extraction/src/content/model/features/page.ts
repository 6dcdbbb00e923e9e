import { cueBit } from '../cues.ts';
import { Genre } from '../declared.ts';
import { sumOver, type Evidence } from '../evidence.ts';
import { PAGE_ROLES, ROLES } from '../roles.ts';
import type { Survey } from '../survey.ts';
import type { Row } from './row.ts';

/** A role counts for a block from this closeness. */
const CLOSE = 0.4;

/** What kind of page it is. */
export function describePage({ blocks, boxes, declared, densest }: Survey, evidence: Evidence, row: Row): void {
  const page = boxes[0]!;
  const { genres } = declared;
  const { roles, cues } = evidence;
  const expected = sumOver(evidence.expectedBefore, page);
  row.about('page');
  row.put('expectedLength', expected);
  row.put('expectedShare', expected / (page.length + 1));
  row.put('proseShare', page.proseLength / (page.length + 1));
  row.put('densestShare', densest.proseLength / (page.proseLength + 1));
  row.put('priceShare', page.prices / page.end);
  row.put('article', genres & (Genre.ARTICLE | Genre.NEWS));
  row.put('productOrCollection', genres & (Genre.PRODUCT | Genre.COLLECTION));
  row.put('discussion', genres & Genre.DISCUSSION);

  const [personal, corporate, purchase] = [cueBit('personal'), cueBit('corporate'), cueBit('purchase')];
  let [personalProse, corporateProse, buyButtons] = [0, 0, 0];
  const withRole = new Int32Array(PAGE_ROLES);
  for (let index = 0; index < blocks.length; index++) {
    const { box, proseLength } = blocks[index]!;
    const held = cues.held[index]!;
    if (held & personal) personalProse += proseLength;
    if (held & corporate) corporateProse += proseLength;
    if (held & purchase) buyButtons++;
    const around = roles.around[box.index]!;
    for (let role = 0; role < PAGE_ROLES; role++) if (around[role]! > CLOSE) withRole[role]!++;
  }
  row.put('personalShare', personalProse / (page.proseLength + 1));
  row.put('corporateShare', corporateProse / (page.proseLength + 1));
  row.put('buyButtons', buyButtons);
  row.about('pageShareOfRole');
  withRole.forEach((count, role) => row.put(ROLES[role]!, count / page.end));
}
