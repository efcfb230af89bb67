import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.js";

interface Props {
  /** As an `<input>` takes it: ".yaml,.yml". */
  accept: string;
  onChoose(file: File): void;
  children: ComponentChildren;
}

/** A button that lets the user choose a file of their device. */
export function FileButton({ accept, onChoose, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // So that a file that was rejected can be corrected, and chosen again.
    input.value = "";
    if (file) onChoose(file);
  };
  return (
    <>
      <Button icon="folder" onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
