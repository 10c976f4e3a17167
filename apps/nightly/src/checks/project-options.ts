export interface ProjectOptions {
  readonly project: string;
  readonly library: string;
  readonly json?: boolean;
}
