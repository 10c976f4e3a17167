import type { Diagnosis } from '@vibegate/results';

export type Cause = Diagnosis['cause'];

/** A cause with no remedy is not the guide's to mend. */
export const CAUSES: Readonly<Record<Cause, { readonly title: string; readonly remedy: string | null }>> = {
  'skipped-workflow': { title: 'skipped the workflow', remedy: 'make the steps more imperative' },
  'not-looked-up': {
    title: 'did not look the component up',
    remedy: 'strengthen the rule to look up every component',
  },
  'ignored-answer': {
    title: 'looked it up, then ignored the answer',
    remedy: 'say that an existing prop or component is to be used, not imitated in CSS or markup',
  },
  'wrong-lookup': {
    title: 'looked up the wrong thing',
    remedy: 'name the right component or template in the guide',
  },
  'misled-by-guide': { title: 'followed the guide, which is wrong', remedy: 'correct the guide' },
  'no-docs-command': { title: 'had only the guide to go by', remedy: 'state the rule in the guide' },
  'reading-unknown': {
    title: 'had docs files, and may or may not have read them',
    remedy: 'state the rule in the guide, or say which file has it',
  },
  docs: { title: 'the docs output was unclear or wrong', remedy: null },
  'library-gap': { title: 'a gap in the library', remedy: null },
};
