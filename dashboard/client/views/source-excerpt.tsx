import { files } from "../state/store.js";
import { SourceLink } from "../ui/links.js";
import { parseLocation } from "../ui/navigation.js";

/** The line at a location such as "main.ts:41" among its neighbours, under a link to the editor. */
export function SourceExcerpt({ where, around = 1 }: { where: string; around?: number }) {
  const { file, line } = parseLocation(where);
  const text = files.value?.files.find(({ place }) => place === file)?.text ?? "";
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
