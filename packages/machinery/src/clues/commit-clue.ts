import type { Parameter } from '../query.ts';
import type { Clue } from './clue.ts';
import { BRANCH, COMMAND_NAMES, commandIn, COMMANDS, REF_NAMES, REPOSITORY_WORDS } from './words.ts';

/** Whole, or cut short. Ids of 24 and 32 digits are a database's. */
const HASH = /^(?=.*[a-f])(?=.*\d)(?:[\da-f]{10,16}|[\da-f]{40}|[\da-f]{64})$/;
const WHOLE_HASH = 40;

/** For a page of a repository that is fixed to one commit, or to a tag. */
export function commitClue(segments: string[], parameters: Parameter[]): Clue | undefined {
  const parts = [...segments, ...parameters.map(({ value }) => value)];
  const commit = parts.find((part) => HASH.test(part));
  if (parts.some((part) => BRANCH.test(part))) return undefined;
  if (commit === undefined) return refClue(segments, parameters);

  const commands = parameters.filter(({ name }) => COMMAND_NAMES.has(name)).map(({ value }) => value);
  const words = [
    ...commands.map((text) => commandIn(text) ?? text),
    ...segments.map((text) => commandIn(text, true) ?? text),
  ];
  const ofHistory = words.find((word) => COMMANDS.get(word) === 'revision');
  const word = ofHistory ?? words.find((each) => REPOSITORY_WORDS.has(each) || COMMANDS.has(each));
  if (word === undefined) return undefined;
  const strength = ofHistory !== undefined || commit.length >= WHOLE_HASH ? 'sure' : 'weak';
  return { role: 'revision', strength, text: `${word} at a commit`, commit };
}

function refClue(segments: string[], parameters: Parameter[]): Clue | undefined {
  const ref = parameters.find(({ name }) => REF_NAMES.has(name));
  if (!ref) return undefined;
  const text = `${ref.name}=${ref.value}`;
  if (ref.value.startsWith('refs/tags/')) return { role: 'revision', strength: 'sure', text };
  return segments.some((part) => REPOSITORY_WORDS.has(part)) ? { role: 'revision', strength: 'weak', text } : undefined;
}
