import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const ROW_HEIGHT = 44;
/** Browsers cap an element's height, Firefox at about 17 million pixels. A longer list scrolls faster instead. */
const MAX_HEIGHT = 8_000_000;

interface WindowProps {
  label: string;
  /** Items across a row, for the width that there is. */
  columns: (width: number) => number;
  count: number;
  /** Each item's element has the id `prefix` and its index. */
  prefix: string;
  selected: number | null;
  select: (index: number) => void;
  children: (first: number, shown: number) => ComponentChildren;
}

/** A list box that draws only the rows in view. */
export function Window({ label, columns: columnsFor, count, prefix, selected, select, children }: WindowProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const frame = useSignal({ top: 0, width: 0, height: 0 });
  const measure = (): void => {
    if (box.current)
      frame.value = { top: box.current.scrollTop, width: box.current.clientWidth, height: box.current.clientHeight };
  };
  useLayoutEffect(() => {
    // In the next frame, since the rows that it draws can resize the box, which Firefox reports as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { top, width, height } = frame.value;
  const columns = columnsFor(width);
  const fullHeight = Math.ceil(count / columns) * ROW_HEIGHT;
  const stretch = fullHeight > MAX_HEIGHT ? (fullHeight - height) / (MAX_HEIGHT - height) : 1;
  const scrolled = Math.max(0, Math.min(top * stretch, fullHeight - height));
  const firstRow = Math.floor(scrolled / ROW_HEIGHT);
  const [first, shown] = [firstRow * columns, (Math.ceil(height / ROW_HEIGHT) + 1) * columns];

  useLayoutEffect(() => {
    if (selected === null || !box.current || height === 0) return;
    const at = Math.floor(selected / columns) * ROW_HEIGHT;
    if (at < scrolled) box.current.scrollTop = Math.floor(at / stretch);
    else if (at + ROW_HEIGHT > scrolled + height)
      box.current.scrollTop = Math.ceil((at + ROW_HEIGHT - height) / stretch);
  }, [selected]);

  const press = (event: KeyboardEvent): void => {
    const page = shown - 2 * columns;
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    select((selected ?? -1) + step);
  };
  const isShown = selected !== null && selected >= first && selected < Math.min(count, first + shown);

  return (
    <div
      ref={box}
      class="window"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={isShown ? `${prefix}${selected}` : undefined}
      onScroll={measure}
      onKeyDown={press}
    >
      <div role="presentation" style={{ height: `${Math.min(fullHeight, MAX_HEIGHT)}px` }}>
        <div
          role="presentation"
          style={{ translate: `0 ${scrolled / stretch - scrolled + firstRow * ROW_HEIGHT}px`, "--columns": columns }}
        >
          {children(first, shown)}
        </div>
      </div>
    </div>
  );
}
