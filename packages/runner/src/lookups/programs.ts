// These run in the agent's world, where Vibegate is out of reach, so they are plain CommonJS with no dependencies.

export const LOG_FILE = 'lookups.jsonl';
/** Put before the name of a file that a shim has replaced. Its ending is kept, which is how Node tells what it is. */
export const ORIGINAL_PREFIX = '.vibegate-original-';
const MAX_STREAM_BYTES = 200_000;
/** Past this, a look-up is logged without its output. */
export const FULL_LOG_BYTES = 5_000_000;

/** `node record.cjs SHIM COUNT PROGRAM… ARGUMENTS…` runs the COUNT words of the program, and logs what it did. */
export const RECORDER = String.raw`'use strict';
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const { dirname, join, resolve } = require('node:path');

const PREFIX = '${ORIGINAL_PREFIX}';
const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'];
const [shim, count, ...words] = process.argv.slice(2);

const child = spawn(words[0], words.slice(1), { stdio: ['inherit', 'pipe', 'pipe'] });
const stdout = relay(child.stdout, process.stdout);
const stderr = relay(child.stderr, process.stderr);
for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
child.on('error', (error) => console.error(error.message.replace(PREFIX, '')));
child.on('close', (code, signal) => {
  const status = code < 0 ? (code === -2 ? 127 : 126) : code;
  try {
    log(status);
  } catch {
    // The look-up matters more than its record.
  }
  process.exitCode = status ?? 128 + require('node:os').constants.signals[signal];
  if (!SIGNALS.includes(signal)) return;
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});

// A program that prints its own name must print the one that it was called by. Latin-1 leaves every byte as it is.
function relay(from, to) {
  const kept = { text: '', isCut: false };
  let held = '';
  const pass = (text) => {
    kept.isCut ||= kept.text.length + text.length > ${MAX_STREAM_BYTES};
    kept.text += text.slice(0, ${MAX_STREAM_BYTES} - kept.text.length);
    if (text !== '') to.write(text, 'latin1');
  };
  from.setEncoding('latin1');
  from.on('data', (chunk) => {
    const text = (held + chunk).replaceAll(PREFIX, '');
    const dot = text.lastIndexOf('.');
    held = dot >= 0 && PREFIX.startsWith(text.slice(dot)) ? text.slice(dot) : '';
    pass(text.slice(0, text.length - held.length));
  });
  from.on('end', () => pass(held));
  // The reader has left, as "head" does.
  to.on('error', () => child.kill('SIGPIPE'));
  return kept;
}

function log(status) {
  const starts = [shim, process.cwd(), process.env.PWD, process.env.HOME];
  const scratch = starts.map((start) => start && findScratch(resolve(start))).find(Boolean);
  if (!scratch) return;
  const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
  const file = fs.openSync(join(scratch, '${LOG_FILE}'), O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK);
  const isFull = fs.fstatSync(file).size > ${FULL_LOG_BYTES};
  const read = ({ text }) => (isFull ? '' : Buffer.from(text, 'latin1').toString());
  const args = words.slice(Number(count));
  const isCut = isFull || stdout.isCut || stderr.isCut;
  // One write, so that look-ups side by side do not mix, and a new line first, in case the last was left unfinished.
  fs.writeSync(file, '\n' + JSON.stringify({ args, status, stdout: read(stdout), stderr: read(stderr), isCut }));
}

// A run's folder is one whose workspace uses the packages that this file is among.
function findScratch(folder) {
  const packages = join(folder, 'workspace', 'node_modules');
  if (fs.existsSync(packages) && fs.realpathSync(packages) === dirname(__dirname)) return folder;
  return folder === dirname(folder) ? undefined : findScratch(dirname(folder));
}
`;

/** A JavaScript shim loads this first. It takes over if the shim is the program, and does nothing if it was imported. */
export const INTERCEPTOR = String.raw`'use strict';
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { basename, dirname, join } = require('node:path');

const original = findOriginal();
if (original) {
  const program = [process.execPath, ...process.execArgv, original];
  const args = [join(__dirname, 'record.cjs'), process.argv[1], program.length, ...program, ...process.argv.slice(2)];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (signal) process.kill(process.pid, signal);
  process.exit(status ?? 1);
}

function findOriginal() {
  try {
    const main = require.resolve(process.argv[1]);
    const original = join(dirname(main), '${ORIGINAL_PREFIX}' + basename(main));
    if (!existsSync(original)) return undefined;
    return basename(main) === basename(process.argv[1]) + '.js' ? original.slice(0, -3) : original;
  } catch {
    return undefined;
  }
}
`;
