import { files } from "../store.js";
import { SourceLink } from "../ui/links.js";

/** The line at a place such as "main.ts:41" among its neighbours, under a link to the editor. */
export function Excerpt({ where, around = 1 }: { where: string; around?: number }) {
  const colon = where.lastIndexOf(":");
  const line = Number(where.slice(colon + 1));
  const text = files.value?.files.find(({ place }) => place === where.slice(0, colon))?.text ?? "";
  const first = Math.max(1, line - around);
  const lines = text ? text.split(/\r?\n/).slice(first - 1, line + around) : [];
  const indent = Math.min(...lines.map((each) => each.search(/\S/)).filter((at) => at >= 0));
  return (
    <div class="excerpt">
      <SourceLink where={where} />
      {lines.map((each, index) => (
        <code key={index} class={first + index === line ? "line here" : "line"}>
          <span aria-hidden="true">{first + index}</span>
          {each.slice(indent)}
        </code>
      ))}
    </div>
  );
}
