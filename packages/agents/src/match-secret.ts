// A terminal's code, as it is or as JSON spells it. `grep --color` puts such codes around its match, also inside a key.
const ESCAPE = String.raw`(?:\x1b|\\u001[bB])`;
const CODE = new RegExp(String.raw`${ESCAPE}(?:\[[0-?]{0,60}[@-~]|\(B)`, 'y');
const UNFINISHED_CODE = new RegExp(String.raw`(?:${ESCAPE}(?:\[[0-?]{0,60}|\()?|\\(?:u0{0,2}|u001)?)?$`, 'y');

/**
 * Where a secret that starts at `start` ends, with any terminal codes inside it, since no screen shows those.
 * It is `Infinity` when the text ends too soon to tell, and -1 when the secret is not there.
 */
export function matchSecret(text: string, start: number, secret: string): number {
  if (text[start] !== secret[0]) return -1;
  let at = start;
  for (let matched = 0; matched < secret.length;) {
    CODE.lastIndex = UNFINISHED_CODE.lastIndex = at;
    if (text[at] === secret[matched]) {
      at++;
      matched++;
    } else if (CODE.test(text)) at = CODE.lastIndex;
    else return UNFINISHED_CODE.test(text) ? Infinity : -1;
  }
  return at;
}
