/** The inside of the content model, for the trainer and the benchmarks. */
export { selectContent, type Selection } from './index.ts';
export { mix } from './layout/hashes.ts';
export { layoutOf } from './layout/index.ts';
export type { Block, Box, Layout } from './layout/parts.ts';
export { wordsOf } from './layout/text.ts';
export { Genre } from './model/declared.ts';
export { evidenceOf } from './model/evidence.ts';
export { Features } from './model/features/index.ts';
export { NamedRow } from './model/features/row.ts';
export * from './model/forest.ts';
export * from './model/lexicon.ts';
export { surveyOf, type Survey } from './model/survey.ts';
export * from './model/weights.ts';
export { decode } from '../decode.ts';
export { parseHtml } from '../html/parse.ts';
export { toMarkdown } from '../markdown/index.ts';
export { judgePage } from '../verdict/index.ts';
