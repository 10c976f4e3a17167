// All from the repository's root, where the workflow expects the config.
export const CONFIG_FILES = { typescript: 'vibegate.config.ts', json: 'vibegate.config.json' } as const;
export const OWN_FOLDER = 'vibegate';
export const STARTER = `${OWN_FOLDER}/starter`;
export const PROMPTS_FILE = `${OWN_FOLDER}/prompts.yaml`;
export const WORK_FOLDER = '.vibegate';
export const WORKFLOW_FILE = '.github/workflows/vibegate.yml';
