import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.js";

const MARGIN = 4;

/** A button that opens a panel of buttons and checkboxes. Pressing a button in it closes it. */
export function Menu({ items, ...button }: ButtonProps & { items: ComponentChildren }) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);

  /** Opens towards the middle of the window, where there is room. */
  const place = (opener: Element): void => {
    const { top, bottom, left, right } = opener.getBoundingClientRect();
    const below = top < innerHeight / 2;
    const rightwards = left < innerWidth / 2;
    const inset = [
      below && bottom + MARGIN,
      !rightwards && innerWidth - right,
      !below && innerHeight - top + MARGIN,
      rightwards && left,
    ].map((px) => (px === false ? "auto" : `${px}px`));
    panel.current?.style.setProperty("inset", inset.join(" "));
  };
  const closeOnChoice = ({ target }: Event): void => {
    if ((target as Element).closest(".button")) panel.current?.hidePopover();
  };
  return (
    <>
      <Button {...button} popovertarget={id} onClick={(event) => place(event.currentTarget)} />
      <div id={id} ref={panel} class="menu" popover="auto" onClickCapture={closeOnChoice}>
        {items}
      </div>
    </>
  );
}
