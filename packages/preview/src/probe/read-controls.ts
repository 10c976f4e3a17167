import type { PageText } from './read-text.ts';

export interface Control {
  /** An index among the page's boxes. */
  readonly box: number;
  readonly role: string;
  /** All that it goes by: what a screen reader says, and what is written on it or in its label. */
  readonly names: readonly string[];
  /** False when only a placeholder or its own text names it. */
  readonly isLabelled: boolean;
  readonly takesText: boolean;
  readonly hasFocus: boolean;
  readonly isDisabled: boolean;
  readonly isChosen: boolean;
  /** Behind a modal dialog. */
  readonly isBehind: boolean;
  readonly opensList: boolean;
  /** The enabled options of a native `select`, by index. */
  readonly options: readonly (string | null)[];
}

/* oxlint-disable unicorn/consistent-function-scoping -- The function is sent to the page as text, so it must hold all that it calls. */

/** Runs in the page. Playwright's roles give one name to a control, and miss an input that only its label shows. */
export function readControls({ text, boxes, elements }: PageText): Control[] {
  const indexes = new Map(elements.map((element, index) => [element, index]));
  const modal = elements.findLast(
    (element) => element.matches(':modal, [aria-modal=true]') && isSeen(element),
  );
  return elements.flatMap((element, box) => {
    // An input that is not laid out is worked through its label.
    const hidden = element instanceof HTMLLabelElement && element.control;
    const control =
      hidden && !indexes.has(hidden) && hidden.matches('[type=checkbox], [type=radio]') ? hidden : element;
    const role = roleOf(control);
    if (role === undefined) return [];
    const labels = [...((control as HTMLInputElement).labels ?? [])];
    const canHide = /checkbox|radio|switch/.test(role) || control.matches('select:not([aria-hidden=true])');
    const hasFace = canHide && [...labels, element.parentElement].some(isSeen);
    if (!isSeen(element) && !hasFace && writtenOn(element) === '') return [];
    const takesText = control.matches(':read-write') || /textbox|spinbutton/.test(role);
    const labelledBy = (control.getAttribute('aria-labelledby') ?? '').split(/\s+/);
    const names = [
      labelledBy.map((id) => document.getElementById(id)?.textContent ?? '').join(' '),
      ...['aria-label', 'placeholder', 'title'].map((attribute) => control.getAttribute(attribute)),
      ...labels.flatMap((label) => [writtenOn(label), label.textContent]),
      ...(takesText || control.matches('select') ? [] : [writtenOn(control), control.textContent]),
      ...[...control.querySelectorAll('img[alt], svg[aria-label]')].map(
        (icon) => icon.getAttribute('alt') ?? icon.ariaLabel,
      ),
    ];
    return {
      box,
      role,
      names: [...new Set(names.map((name) => name?.trim() ?? ''))].filter(Boolean),
      isLabelled: labels.length > 0 || control.matches('[aria-label], [aria-labelledby]'),
      takesText,
      hasFocus: control.matches(':focus'),
      isDisabled: control.matches(':disabled') || control.closest('[aria-disabled=true]') !== null,
      isChosen: control.matches(
        ':checked, [aria-checked=true], [aria-pressed=true], [role=tab][aria-selected=true]',
      ),
      isBehind: modal !== undefined && !modal.contains(control),
      opensList: control.matches(
        ':is([role=combobox], [aria-haspopup=listbox], [aria-haspopup=menu], [aria-haspopup=true]):not([aria-expanded=true], select)',
      ),
      options:
        control instanceof HTMLSelectElement
          ? [...control.options].map((option) => (option.matches(':disabled') ? null : option.label))
          : [],
    };
  });

  function isSeen(element: Element | null): boolean {
    return element !== null && boxes[indexes.get(element) ?? -1]?.isSeen === true;
  }

  function writtenOn(element: Element): string {
    const box = boxes[indexes.get(element) ?? -1];
    return box ? text.slice(box.start, box.end) : '';
  }

  function roleOf(element: Element): string | undefined {
    const stated = element.getAttribute('role') ?? '';
    if (stated.startsWith('menuitem')) return 'menuitem';
    if (/^(searchbox|spinbutton)$/.test(stated)) return 'textbox';
    if (/^(button|checkbox|combobox|link|option|radio|switch|tab|textbox|treeitem)$/.test(stated)) {
      return stated;
    }
    if (element instanceof HTMLInputElement) {
      if (/checkbox|radio/.test(element.type)) return element.type;
      return /button|submit|reset|image|file|color|range/.test(element.type) ? 'button' : 'textbox';
    }
    if (element.matches('button, summary')) return 'button';
    if (element.matches('a[href]')) return 'link';
    if (element.matches('select')) return 'combobox';
    return element.matches('textarea, [contenteditable=""], [contenteditable=true]') ? 'textbox' : undefined;
  }
}
