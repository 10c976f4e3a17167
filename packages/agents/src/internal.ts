// For Vibegate's own packages. Anything here may change in any release.
export { findInstalledDrivers } from './cli/find-installed.ts';
export { DRIVER_NAMES } from './create-agent.ts';
export { isAgentInstructions } from './place-guide.ts';
export { readUntrustedFile } from './read-untrusted-file.ts';
export { redactSecrets } from './secrets.ts';
export { stripMachinePaths } from './strip-machine-paths.ts';
export { runAgent } from './trial.ts';
