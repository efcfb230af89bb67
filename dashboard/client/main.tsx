import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
// Edits and answers that never reached the server go to it now, whichever tab is open.
import "./state/edits.js";
import "./state/answers.js";
import "./state/reopen.js";
import { render } from "preact";
import { Page } from "./shell/page.js";
import { durableSignalsRestored } from "./signals/durable-signal.js";
import { connect } from "./state/connection.js";
import { site } from "./state/site.js";

void Promise.all([site?.ready, durableSignalsRestored()]).then(() => {
  render(<Page />, document.body);
  connect();
});
