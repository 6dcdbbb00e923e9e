export { bodyOf, inspect, type PageFile, pageText, withoutSeal } from './front-matter.ts';
export { comesFirst, folded, homeOf, nthName, placeOf, safeName, siteName } from './names.ts';
