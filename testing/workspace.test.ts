import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText, ROOT } from './folders.ts';

// What is exported is supported for good, so adding a name here should be a decision.
const EXPORTS = {
  agents: ['createAgent', 'listHandoffs', 'runTrial', 'withRecorder'],
  checker: ['openChecker', 'readDocs'],
  classifier: ['classify', 'rankFailures'],
  debugger: [
    'NoNightError',
    'auditLibrary',
    'auditWorkingTree',
    'debugBacklog',
    'debugNight',
    'gateRefs',
    'importNight',
    'prepareForge',
    'readNightRecord',
    'triageNights',
  ],
  doctor: ['formatCheckup', 'runChecks'],
  'github-io': ['cloneBranch', 'codeBlock', 'findToken', 'inlineCode', 'openGitHubForge', 'openLocalForge'],
  'init-prompt-eval': ['renderTuning', 'tuneGuide'],
  'issue-repro': ['readForgeIssue', 'readIssueFile', 'reproduceIssue'],
  ledger: ['appendRow', 'appendRowToFile', 'checkFile', 'checkPage', 'createTable', 'readTable'],
  patch: ['capturePatch'],
  preview: ['openBrowser', 'probeSchema', 'renderFiles'],
  regress: [
    'bump',
    'checkEdit',
    'compareReports',
    'findSuitePaths',
    'formatResult',
    'recordBaseline',
    'rerunFailing',
    'sweep',
  ],
  report: ['serveStatus', 'writeBenchReport', 'writeNightReport', 'writeTuningReport'],
  results: [
    'DIMENSIONS',
    'NIGHT_FILE',
    'describeComparison',
    'parseBench',
    'parseNight',
    'parseTuning',
    'readNights',
    'resultsBranch',
    'summarizeBench',
    'summarizeNight',
  ],
  runner: [
    'ScriptError',
    'UnscoredNightError',
    'mergeNight',
    'previewNight',
    'readResultsBranch',
    'readResultsFolder',
    'regradeNight',
    'runNight',
    'runShard',
  ],
  runs: ['listRuns', 'reapRuns', 'runCommand', 'sandboxProblem', 'withRun'],
  scaffold: ['scaffold'],
  scorer: [
    'RUBRIC_POINTS',
    'rubricSettings',
    'scoreAttempt',
    'scorePaths',
    'scoreRendering',
    'scoreRubric',
    'weighClaims',
  ],
  signature: [
    'chooseAnchor',
    'formatSignature',
    'inferFindings',
    'isRenderSignature',
    'parseCompilerOutput',
    'parseSignature',
    'readTestOutput',
  ],
  'typecheck-bench': ['STRATEGIES', 'findTasks', 'generateTasks', 'runBench'],
  'validation-gate': [
    'comparePassSets',
    'renderVerdict',
    'reproduce',
    'resolvePolicy',
    'runGate',
    'simulateOdds',
    'validate',
    'wilsonInterval',
  ],
};

test.each(readdirSync(join(ROOT, 'packages')))('%s exports exactly its pinned names', async (name) => {
  const exported = await import(join(ROOT, 'packages', name, 'src/index.ts'));
  expect(Object.keys(exported).toSorted()).toEqual(EXPORTS[name]);
});

test.each(Object.entries(EXPORTS))("%s's README documents every export", (name, exported) => {
  const [, api = ''] = readText(ROOT, 'packages', name, 'README.md').split('\n## API\n');
  expect(exported.filter((each) => !new RegExp(`\`${each}\\b`).test(api))).toEqual([]);
});
