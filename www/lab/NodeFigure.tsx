import { Lock, TriangleAlert } from "lucide-preact";
import type { Figure } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { OutcomeIcon } from "../ui/OutcomeIcon";
import { showInspector } from "./Inspector";
import { useSession } from "./session";

interface NodeFigureProps {
  figure: Figure;
  selected: boolean;
  /** The debugger stands at it. */
  current: boolean;
}

export function NodeFigure({ figure, selected, current }: NodeFigureProps): VNode {
  const text = words.value.lab;
  const { bench, dragging, panel } = useSession();
  const { id, rect, mark, forced, flag } = figure;
  const look = [
    "node",
    figure.kind,
    mark.outcome,
    figure.active && "active",
    current && "current",
    forced && "forced",
    figure.isOff && "off",
  ];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the tree around it takes the keys
    // biome-ignore lint/a11y/useFocusableInteractive: the tree keeps the focus, and points here with aria-activedescendant
    <div
      id={`node-${id}`}
      role="treeitem"
      data-node={id}
      data-has-room={figure.hasRoom || undefined}
      data-drop={dragging.spot.value?.at === id ? dragging.spot.value.place : undefined}
      onMouseDown={(event) => panel.value === "edit" && dragging.start(event, id)}
      class={look.filter(Boolean).join(" ")}
      style={{ left: `${rect.x}px`, top: `${rect.y}px`, width: `${rect.width}px`, height: `${rect.height}px` }}
      aria-level={figure.level}
      aria-selected={selected}
      aria-expanded={figure.descendants > 0 ? !figure.collapsed : undefined}
      onClick={() => {
        bench.select(id);
        showInspector();
      }}
    >
      <span class="node-label">{figure.label}</span>
      {figure.caption !== null && <span class="node-caption">{figure.caption}</span>}
      <span class="visually-hidden">, {description(figure)}</span>
      <span aria-hidden="true" class="node-badges">
        {mark.order !== null && <span class="node-order">{mark.order}</span>}
        {mark.outcome && <OutcomeIcon outcome={mark.outcome} />}
        {figure.breakpoint && <span class="node-breakpoint" />}
        <span class="node-tags">
          {figure.hasPrecondition && <span>{figure.isOff ? text.off : "if"}</span>}
          {figure.mistake && (
            <span class={figure.mistake}>
              <TriangleAlert size={11} strokeWidth={3} /> {words.value.checks.severities[figure.mistake]}
            </span>
          )}
          {figure.answer && <span>= {answerOf(figure.answer)}</span>}
          {figure.hiddenOverrides > 0 && (
            <span class="warning">
              <Lock size={10} strokeWidth={3} /> {figure.hiddenOverrides}
            </span>
          )}
          {flag && <span class="warning">{text.flags[flag]}</span>}
          {figure.throws && <span class="error">{words.value.board.throws}</span>}
          {forced && (
            <span class="warning">
              <Lock size={10} strokeWidth={3} /> {words.value.shell.outcomes[forced]}
            </span>
          )}
          {figure.collapsed && figure.descendants > 0 && <span>+{figure.descendants}</span>}
        </span>
      </span>
    </div>
  );
}

const answerOf = (answer: NonNullable<Figure["answer"]>): string =>
  answer === "script" ? words.value.edit.scripted : words.value.shell.outcomes[answer];

function description(figure: Figure): string {
  const text = words.value.lab;
  const { kind, mark, active, forced, breakpoint, hasPrecondition, flag, throws, mistake, answer, hiddenOverrides } =
    figure;
  const parts = [
    text.kinds[kind],
    mark.outcome ? words.value.shell.outcomes[mark.outcome] : active && text.entered,
    mark.order !== null && text.visit(mark.order),
    forced && `${text.reasons.forced}: ${words.value.shell.outcomes[forced]}`,
    breakpoint && text.hasBreakpoint,
    hasPrecondition && text.hasPrecondition,
    flag && text.flags[flag],
    throws && words.value.board.throws,
    mistake && words.value.checks.severities[mistake],
    answer && `${text.isTold}: ${answerOf(answer)}`,
    hiddenOverrides > 0 && text.hiddenOverrides(hiddenOverrides),
    figure.isOff && text.off,
  ];
  return parts.filter(Boolean).join(", ");
}
