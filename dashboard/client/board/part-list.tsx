import "./part-list.css";
import { cardHeight } from "./card-size.js";
import { PartCard } from "./part-card.js";
import { isDisplay } from "./parts.js";
import { parts } from "./wiring.js";

/** Every part at its full size, displays first. */
export function PartList() {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="board-viewport" tabIndex={0}>
      <div class="part-list">
        {parts.value
          .toSorted(
            (a, b) => Number(isDisplay(b)) - Number(isDisplay(a)) || cardHeight(b) - cardHeight(a),
          )
          .map((part) => (
            <PartCard key={part.name} part={part} listed />
          ))}
      </div>
    </div>
  );
}
