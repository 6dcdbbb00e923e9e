export { changeOf, type Edition } from './change.ts';
export { diffOf } from './diff.ts';
export { type Suspicion, suspectRewrite, survivesIn } from './suspicion.ts';
export { judgeRun, type Rewrite, type RunEvidence, type RunVerdict } from './judge-run.ts';
export { sharedText } from './phrases.ts';
export { twinKeyOf, withoutVariants } from './twins.ts';
export { packChunkIds, unpackChunkIds, without } from './chunk-ids.ts';
