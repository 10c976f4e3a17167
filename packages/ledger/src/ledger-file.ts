import { appendRow, type AppendOptions, type AppendResult } from './append-row.ts';
import { checkPage, type CheckOptions, type CheckResult } from './check-page.ts';
import { editFile } from './edit-file.ts';
import { decode } from './encoding.ts';
import { locateFile, readBytes } from './page-file.ts';

const NO_ACCESS = 'Check the permissions of the file and of its folder';
const NO_ROOM = 'The file is as it was. Free some space and try again';
const ADVICE: Readonly<Record<string, string>> = {
  EACCES: NO_ACCESS,
  EPERM: NO_ACCESS,
  EROFS: NO_ACCESS,
  EDQUOT: NO_ROOM,
  EFBIG: NO_ROOM,
  ENOSPC: NO_ROOM,
};

/** `appendRow` on a file: atomic, and safe beside other processes that do the same. */
export function appendRowToFile(file: string, options: AppendOptions): Promise<AppendResult> {
  return namingFile(file, async () => {
    const path = await locateFile(file, { mayBeMissing: options.create === true });
    return editFile(path, (text) => appendRow(text, options));
  });
}

/** `checkPage` on a file. Without `fix` it takes no lock and writes nothing. */
export function checkFile(file: string, options: CheckOptions = {}): Promise<CheckResult> {
  return namingFile(file, async () => {
    const path = await locateFile(file, { mayBeMissing: false });
    const check = (text: string): CheckResult => checkPage(text, options);
    return options.fix ? editFile(path, check) : check(decode(await readBytes(path)).text);
  });
}

async function namingFile<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const advice = ADVICE[code];
    throw new Error(`${file}: ${message}${advice ? `. ${advice}.` : ''}`, { cause: error });
  }
}
