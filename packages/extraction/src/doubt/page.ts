import type { Element } from 'domhandler';
import type { Doubt } from '../types.ts';
import type { Scripts } from './scripts.ts';

/** Characters of Markdown: a heading and a sentence or two, and a few paragraphs. */
export const THIN = 400;
export const SHORT = 1500;

/** A page that has scripts. */
export interface ScriptedPage {
  html: string;
  baseUrl: string;
  markdown: string;
  /** Those outside its menus, margins and hidden parts. On a long page, only its openings. */
  elements: Element[];
  scripts: Scripts;
  isThin: boolean;
  isShort: boolean;
}

export type Sign = (page: ScriptedPage) => Doubt | undefined;

export const slight = (sign: string): Doubt => ({ sign, strength: 'slight' });
