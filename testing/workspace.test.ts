import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './folders.ts';

// What is exported is supported for good, so adding a name here should be a decision.
const EXPORTS = {
  agents: ['createAgent', 'listHandoffs', 'runAgent', 'runTrial', 'withRecorder'],
  checker: ['openChecker', 'readDocs'],
  classifier: ['classify', 'rankFailures'],
  debugger: ['auditLibrary', 'debugNight', 'gateRefs', 'importNight', 'prepareForge', 'triageNights'],
  'github-io': [
    'addWorktree',
    'checkOutCommit',
    'cloneBranch',
    'codeBlock',
    'commitFolder',
    'containsCommit',
    'createRepository',
    'diffCommits',
    'inlineCode',
    'openLocalForge',
    'readBranches',
    'resolveRef',
  ],
  ledger: ['appendRow', 'appendRowToFile', 'checkFile', 'checkPage', 'createTable', 'readTable'],
  patch: ['capturePatch'],
  regress: ['bump', 'checkEdit', 'compareReports', 'formatResult', 'recordBaseline', 'rerunFailing', 'sweep'],
  results: [
    'DIMENSIONS',
    'NIGHT_FILE',
    'NIGHT_LABEL',
    'findNightIssue',
    'findNights',
    'isNightFile',
    'nightFiles',
    'nightTitle',
    'parseNight',
    'readNights',
    'resultsBranch',
    'summarizeNight',
    'trialFiles',
  ],
  runner: ['ScriptError', 'assertMayWrite', 'openStage', 'runNight', 'runPrompt', 'withMainStage'],
  runs: [
    'createPool',
    'createTemporaryFolder',
    'listRuns',
    'quoteForShell',
    'readTree',
    'runCommand',
    'withRun',
  ],
  scorer: ['scoreDimensions'],
  signature: ['formatSignature', 'inferFindings', 'parseCompilerOutput', 'parseSignature'],
  'validation-gate': [
    'comparePassSets',
    'renderVerdict',
    'reproduce',
    'resolvePolicy',
    'runGate',
    'simulateOdds',
    'validate',
  ],
};

test.each(readdirSync(join(ROOT, 'packages')))('%s exports exactly its pinned names', async (name) => {
  const exported = await import(join(ROOT, 'packages', name, 'src/index.ts'));
  expect(Object.keys(exported).toSorted()).toEqual(EXPORTS[name]);
});
