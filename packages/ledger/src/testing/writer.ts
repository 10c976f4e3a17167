import { appendRowToFile } from '../index.ts';

const [file, date] = process.argv.slice(2);

// With a listener, passing a limit on file size is a failed write, as on a full disk, and not the process's end.
process.on('SIGXFSZ', () => {});

// Starting takes far longer than appending, so the writers would not otherwise meet.
console.log('ready');
process.stdin
  .resume()
  .on('end', () => appendRowToFile(file, { table: 'Overall', row: { Date: date, Ours: 90 } }));
