import type { Diagnosis } from '@vibegate/results';

export const CAUSES: Readonly<Record<Diagnosis['cause'], string>> = {
  'skipped-workflow': 'Skipped the workflow',
  'not-looked-up': 'Did not look it up',
  'ignored-answer': 'Ignored the docs it read',
  'wrong-lookup': 'Looked up the wrong thing',
  'misled-by-guide': 'Misled by the guide',
  'no-docs-command': 'Had no docs command',
  'reading-unknown': 'Had docs files, whose reading is not recorded',
  docs: 'The docs are at fault',
  'library-gap': 'A gap in the library',
};
