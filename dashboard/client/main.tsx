import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
// Edits and answers that never reached the server go to it now, whichever tab is open.
import "./code/edits.js";
import "./answers.js";
import "./reopen.js";
import { render } from "preact";
import { connect } from "./connection.js";
import { Page } from "./shell/page.js";

render(<Page />, document.body);
connect();
