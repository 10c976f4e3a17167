const KINDS = {
  invalid: { status: 400, code: 100 },
  missing: { status: 404, code: 300 },
  onLoan: { status: 409, code: 500 },
};

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    Object.assign(this, KINDS[kind]);
  }
}
