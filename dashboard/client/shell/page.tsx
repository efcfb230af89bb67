import "./shell.css";
import { Board } from "../board/board.js";
import { Toolbox } from "../board/toolbox.js";
import { editing } from "../board/wiring.js";
import { Experiments } from "../experiments/experiments.js";
import { Transport } from "../time/transport.js";
import { Alerts } from "./alerts.js";
import { Header } from "./header.js";
import { boardHidden, Workspace } from "./workspace.js";

export function Page() {
  return (
    <div class="page">
      <Header />
      <Alerts />
      <main class={boardHidden.value ? "bench wide" : "bench"}>
        {!boardHidden.value && (
          <div class="hardware">
            <Board />
            {editing.value ? <Toolbox /> : <Experiments />}
          </div>
        )}
        <Workspace />
      </main>
      <Transport />
    </div>
  );
}
