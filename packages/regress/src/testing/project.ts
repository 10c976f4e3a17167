import { tempRepository, type Files } from '../../../../testing/folders.ts';
import type { RegressSettings } from '../settings.ts';

// A runner that starts in milliseconds. Each line of a file in tests/ is a title, a colon and a shell condition.
const RUNNER = String.raw`
[ $# -eq 0 ] && set -- tests/*
count=0 status=0
for file in "$@"; do
  while IFS=: read -r title condition; do
    count=$((count + 1))
    if [ "$condition" = ' skip' ]; then echo "ok $count - $file > $title # SKIP"
    elif eval "$condition"; then echo "ok $count - $file > $title"
    else echo "not ok $count - $file > $title"; status=1
    fi
  done < "$file"
done
echo "1..$count"
exit $status
`;

export const A = 'tests/a.test.js';
export const B = 'tests/b.test.js';

/** A repository with two buckets of one passing test each. `commands` fills with what is run. */
export function project(files: Files = {}, overrides: Partial<RegressSettings> = {}) {
  const root = tempRepository({
    'run.sh': RUNNER,
    'src/a': 'good',
    'src/b': 'good',
    [A]: 'a works: grep -q good src/a\n',
    [B]: 'b works: grep -q good src/b\n',
    ...files,
  });
  const commands: string[] = [];
  const settings: RegressSettings = {
    root,
    command: 'sh run.sh {tests}',
    serialCommand: 'SERIAL=1 sh run.sh {tests}',
    buckets: { a: { paths: ['src/a', A], tests: A }, b: { paths: ['src/b', B], tests: B } },
    harness: ['run.sh'],
    ignore: ['*.md'],
    log: (line) => commands.push(line.split(': ').at(-1) ?? ''),
    ...overrides,
  };
  return { root, settings, commands };
}
