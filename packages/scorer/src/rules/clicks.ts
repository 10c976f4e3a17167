import * as ast from 'typescript/ast';
import { CRITICAL, type Flaw } from '../deduction.ts';
import type { Code } from '../syntax/code.ts';
import { propText, propValue, type Element } from '../syntax/elements.ts';
import { calleeName } from '../syntax/expressions.ts';
import { isHidden } from './labels.ts';

const INTERACTIVE = /^(?:button|input|select|textarea|option|summary|details|label|dialog|audio|video)$/;
const CONTROL_COMPONENT = /Button|Link|Input|Select|Checkbox|Radio|Switch|Dialog|Modal/;
// These take no action themselves, or their parent moves the focus for them.
const ROLE_WITHOUT_FOCUS =
  /^(?:presentation|none|(?:alert)?dialog|option|menuitem\w*|treeitem|gridcell|row)$/;

/** Click handlers that a keyboard cannot reach. What a component does with its `onClick` cannot be known. */
export function findMouseOnlyClicks(code: Code): Flaw[] {
  return code.elements
    .filter((element) => element.props.has('onClick') && element.html !== undefined)
    .filter((element) => !mayTakeKeys(element) && !isHidden(element) && !onlyStopsEvent(element))
    .filter((element) => !holdsControl(code, element))
    .map(({ tree, node, tag }) => ({
      rule: 'click-target',
      points: CRITICAL,
      ...tree.placeOf(node),
      detail: `<${tag}> has onClick, but is no control and lacks a role or a tabIndex`,
    }));
}

function mayTakeKeys(element: Element): boolean {
  const { html = '', props, spreads } = element;
  if (spreads.length > 0 || INTERACTIVE.test(html) || props.has('href') || props.has('contentEditable')) {
    return true;
  }
  if (!props.has('role')) return props.has('tabIndex') && (props.has('onKeyDown') || props.has('onKeyUp'));
  return props.has('tabIndex') || ROLE_WITHOUT_FOCUS.test(propText(element, 'role') ?? 'none');
}

function onlyStopsEvent(element: Element): boolean {
  const handler = propValue(element, 'onClick');
  const calls = handler ? element.tree.within(handler).filter(ast.isCallExpression) : [];
  return (
    calls.length > 0 &&
    calls.every((call) => /^(?:stopPropagation|preventDefault)$/.test(calleeName(call) ?? ''))
  );
}

/** A row with a link in it, or a backdrop around a dialog, only adds a larger target for the mouse. */
function holdsControl(code: Code, { tree, node }: Element): boolean {
  return tree.within(node).some((each) => {
    const inner = each === node ? undefined : code.elementAt(each);
    return (
      inner !== undefined && (mayTakeKeys(inner) || (inner.isComponent && CONTROL_COMPONENT.test(inner.tag)))
    );
  });
}
