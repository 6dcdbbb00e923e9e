export { bodyOf, inspect, pageText, signature } from './front-matter.ts';
export { comesFirst, folded, homeOf, nthName, placeOf, safeName, siteName } from './names.ts';
