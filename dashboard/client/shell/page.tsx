import "./shell.css";
import { Board } from "../board/board.js";
import { Toolbox } from "../board/toolbox.js";
import { editing } from "../board/wiring.js";
import { Experiments } from "../experiments/experiments.js";
import { LessonBar } from "../lesson/lesson-bar.js";
import { TimeControls } from "../time/time-controls.js";
import { Alerts } from "./alerts.js";
import { Header } from "./header.js";
import { boardHidden } from "./opening-screen.js";
import { Workspace } from "./workspace.js";

export function Page() {
  return (
    <div class="page">
      <Header />
      <Alerts />
      <LessonBar boardHidden={boardHidden.value} />
      <main class={boardHidden.value ? "main-layout wide" : "main-layout"}>
        {!boardHidden.value && (
          <div class="hardware">
            <Board />
            {editing.value ? <Toolbox /> : <Experiments />}
          </div>
        )}
        <Workspace />
      </main>
      <TimeControls />
    </div>
  );
}
