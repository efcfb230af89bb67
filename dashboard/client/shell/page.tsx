import "./shell.css";
import { Header } from "./header.js";
import { boardHidden, Workspace } from "./workspace.js";

export function Page() {
  return (
    <div class="page">
      <Header />
      <main class={boardHidden.value ? "bench wide" : "bench"}>
        {!boardHidden.value && <div class="hardware" />}
        <Workspace />
      </main>
      <footer class="transport" />
    </div>
  );
}
