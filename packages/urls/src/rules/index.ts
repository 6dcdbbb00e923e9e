import { acting } from './acting.ts';
import { endless } from './endless.ts';
import { filtered } from './filtered.ts';
import { otherLanguage } from './other-language.ts';
import { outside } from './outside.ts';

/** The first rule that gives a cause decides. */
export const LINK_RULES = [outside, filtered, acting, otherLanguage, endless];

export type Cause = NonNullable<ReturnType<(typeof LINK_RULES)[number]>>;
