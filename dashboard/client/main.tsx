import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { connect } from "./connection.js";
import { Page } from "./shell/page.js";

render(<Page />, document.body);
connect();
