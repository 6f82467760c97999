// A double click, or a held key, does no more than one press. A control that is meant to be pressed again and again,
// such as a step or a zoom, says so with `data-repeats`.
const CONTROL = "button, a, summary, label, input[type=checkbox], input[type=radio]";

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROL) : null);
const repeats = (control: Element): boolean => control.hasAttribute("data-repeats");

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedPresses(): void {
  let firstPressed: Element | null = null;
  const click = (event: MouseEvent): void => {
    const control = controlOf(event);
    if (event.detail < 2) firstPressed = control;
    // Another control here has appeared under the pointer since the first click.
    else if (control && !(control === firstPressed && repeats(control))) swallow(event);
  };
  const keydown = (event: KeyboardEvent): void => {
    const control = controlOf(event);
    if (event.repeat && event.key === "Enter" && control && !repeats(control)) swallow(event);
  };
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", keydown, { capture: true });
}
