import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  min: number;
  max: number;
  step: number | "any";
  value: number;
  /** The value in words, with its unit. */
  describe(value: number): string;
  /** Whether the value is written beside the slider. */
  captioned?: boolean;
  /** Whether `onChange` follows the thumb, and does not wait for its release. */
  continuous?: boolean;
  onChange(value: number): Promise<unknown>;
}

/** Shows the server's value, except while the user's own is on its way there. */
export function Slider({
  label,
  value,
  describe,
  captioned,
  continuous,
  onChange,
  ...range
}: Props) {
  const [moved, setMoved] = useState<number | null>(null);
  const sending = useRef<{ next: number | null } | null>(null);

  /** Sends one change at a time. Of those made meanwhile, only the last is sent. */
  const send = async (wanted: number): Promise<void> => {
    if (sending.current) {
      sending.current.next = wanted;
      return;
    }
    const queue: { next: number | null } = { next: wanted };
    sending.current = queue;
    let sent = wanted;
    while (queue.next !== null) {
      sent = queue.next;
      queue.next = null;
      await onChange(sent);
    }
    sending.current = null;
    setMoved((latest) => (latest === sent ? null : latest));
  };
  const shown = moved ?? value;
  return (
    <>
      <input
        type="range"
        {...range}
        value={shown}
        aria-label={label}
        aria-valuetext={describe(shown)}
        onInput={({ currentTarget }) => {
          setMoved(currentTarget.valueAsNumber);
          if (continuous) void send(currentTarget.valueAsNumber);
        }}
        onChange={({ currentTarget }) => continuous || send(currentTarget.valueAsNumber)}
      />
      {captioned && <span class="caption">{describe(shown)}</span>}
    </>
  );
}
