import { Landmark } from '../../layout/landmarks.ts';
import type { Block, Box } from '../../layout/parts.ts';
import { ELLIPSIS, QUESTION } from '../../layout/text.ts';
import { CUES } from '../cues.ts';
import type { Evidence } from '../evidence.ts';
import { ROLES } from '../roles.ts';
import type { Survey } from '../survey.ts';
import type { Row } from './row.ts';

/** What a block is in itself. */
export function describeBlock(survey: Survey, evidence: Evidence, index: number, row: Row): void {
  const block = survey.blocks[index]!;
  text(survey, block, row);
  markup(survey, evidence, index, row);
  rolesAndCues(evidence, block, index, row);
  repetition(survey, evidence, index, row);
}

function text(survey: Survey, block: Block, row: Row): void {
  const length = block.length + 1;
  row.about('text');
  row.put('length', block.length);
  row.put('shareOfPage', block.length / (survey.boxes[0]!.length + 1));
  row.put('linkShare', block.linkLength / length);
  row.put('controlShare', block.controlLength / length);
  row.put('strongShare', block.strongLength / length);
  row.put('emphasisShare', block.emphasisLength / length);
  row.put('smallShare', block.smallLength / length);
  row.put('digitShare', block.digits / length);
  row.put('commaShare', block.commas / length);
  row.put('symbolShare', block.symbols / length);
  row.put('capitalisedShare', block.capitalised / (block.words + 1));
  row.put('stops', block.stops);
  row.put('colons', block.colons);
  row.put('currencies', block.currencies);
  row.put('ending', block.ending);
  row.put('question', +(block.ending === QUESTION));
  row.put('ellipsis', +(block.ending === ELLIPSIS));
  row.put('links', block.links);
  row.put('linkReach', block.absoluteLinks - block.fragmentLinks);
  row.put('breaks', block.breaks);
}

function markup(survey: Survey, evidence: Evidence, index: number, row: Row): void {
  const { box } = survey.blocks[index]!;
  const { words, names, articleNames } = evidence;
  row.about('markup');
  row.put('wordScore', words[index]!);
  row.put('nameScore', names.ofBlock[index]!);
  row.put('articleNameScore', articleNames[index]!);
  row.put('ownNameScore', names.own[box.index]!);
  row.put('worstNameScore', names.worst[box.index]!);
  row.put('bestNameScore', names.best[box.index]!);
  row.put('tag', box.tag);
  row.put('pictures', box.pictures);
  row.put('main', standing(survey, box, Landmark.MAIN));
  row.put('article', standing(survey, box, Landmark.ARTICLE));
  row.put('articleBody', standing(survey, box, Landmark.ARTICLE_BODY));
  row.put('navigationOrFooter', box.landmarks & (Landmark.NAVIGATION | Landmark.FOOTER));
  row.put('asideOrHeader', box.landmarks & (Landmark.ASIDE | Landmark.HEADER));
  row.put('hiddenOrDialog', box.landmarks & (Landmark.HIDDEN | Landmark.DIALOG));
  row.put('listOrTable', box.landmarks & (Landmark.LIST | Landmark.TABLE));
  row.put('figureOrQuote', box.landmarks & (Landmark.FIGURE | Landmark.QUOTE));
  row.put('form', box.landmarks & Landmark.FORM);
  row.put('noscript', box.landmarks & Landmark.NOSCRIPT);
  row.put('comments', box.landmarks & Landmark.COMMENTS);
}

/** 1 inside the landmark, -1 outside it, and 0 on a page without one. */
function standing(survey: Survey, box: Box, landmark: number): number {
  return box.landmarks & landmark ? 1 : survey.landmarks & landmark ? -1 : 0;
}

function rolesAndCues({ roles, cues }: Evidence, { box }: Block, index: number, row: Row): void {
  const [around, inline] = [roles.around[box.index]!, roles.inline[index]!];
  row.about('role');
  for (let role = 0; role < ROLES.length; role++) row.put(ROLES[role]!, inline & (1 << role) ? 1 : around[role]!);
  const [opening, held] = [cues.opening[index]!, cues.held[index]!];
  row.about('cue');
  for (let cue = 0; cue < CUES.length; cue++) row.put(CUES[cue]!, ((opening >> cue) & 1) + ((held >> cue) & 1));
}

function repetition(survey: Survey, evidence: Evidence, index: number, row: Row): void {
  const path = survey.samePath[index]!;
  row.about('repetition');
  row.put('inTitle', survey.inTitle[index]!);
  row.put('inDescription', survey.inDescription[index]!);
  row.put('inArticleBody', survey.inArticleBody[index]!);
  row.put('inSchemaDescriptions', survey.inSchemaDescriptions[index]!);
  row.put('onTopic', survey.onTopic[index]!);
  row.put('sameText', survey.sameText[index]!.count);
  row.put('sinceSameText', index - survey.sameText[index]!.first);
  row.put('samePath', path.count);
  row.put('pathExpectedShare', evidence.expectedOnPath[path.first]! / (path.length + 1));
  row.put('pathShare', path.length / (survey.boxes[0]!.length + 1));
  row.put('pathMeanLength', path.length / path.count);
  row.put('pathLinkShare', path.linkLength / (path.length + 1));
  row.put('pathRepeatedShare', path.repeated / path.count);
  row.put('depthFromDensest', survey.blocks[index]!.box.depth - survey.densest.depth);
}
