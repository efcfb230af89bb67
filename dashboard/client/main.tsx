import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
// Edits that never reached the server go to it now, whether or not the editor is opened.
import "./code/edits.js";
import { render } from "preact";
import { connect } from "./connection.js";
import { Page } from "./shell/page.js";

render(<Page />, document.body);
connect();
