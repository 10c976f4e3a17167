export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Runs in the page. Where a click works the element, or else why there is no such place. */
export async function findPoint(element: Element): Promise<Point | string> {
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  // Libraries hide the native input, and draw its label or its wrapper in its place.
  const wrapper = element.matches('input[type=checkbox], input[type=radio]') ? element.parentElement : null;
  let obstacle = 'has no size';
  for (const face of [element, ...labels, ...(wrapper ? [wrapper] : [])]) {
    face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    // A list that slides open is waited for here, since a second try would first close it.
    for (let frames = 0, before = ''; ; frames += 1) {
      const now = JSON.stringify(face.getBoundingClientRect());
      if (now === before) break;
      if (frames === 30) return 'keeps moving';
      before = now;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    for (const { left, top, width, height } of face.getClientRects()) {
      if (width <= 1 || height <= 1) continue;
      for (const share of [0.5, 0.05, 0.95]) {
        const point = { x: left + width * share, y: top + height / 2 };
        const hit = (face.getRootNode() as Document).elementFromPoint(point.x, point.y);
        // Such as a link to the terms, inside a checkbox's label.
        const inner = hit?.closest('a[href], button');
        const isOther =
          inner && inner !== element && face instanceof HTMLLabelElement && face.contains(inner);
        if (face.contains(hit) && !isOther) return point;
        // Text that ignores the pointer passes a click on to the row that holds it.
        if (hit?.contains(face) && getComputedStyle(hit).cursor === 'pointer') return point;
        obstacle = hit ? `is covered by a <${hit.localName}>` : 'is outside the window';
      }
    }
  }
  return obstacle;
}
