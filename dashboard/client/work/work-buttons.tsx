import "./work.css";
import { Button } from "../ui/button.js";
import { ShareDialog } from "./share-dialog.js";
import { openDialog, work } from "./state.js";
import { t } from "./words.js";
import { WorkDialog } from "./work-dialog.js";

/** For the header. Only a site has them. */
export function WorkButtons() {
  const status = work.value;
  if (!status) return null;
  const opener = (dialog: "work" | "share") => (): void => {
    openDialog.value = dialog;
  };
  return (
    <div class="work-buttons">
      <Button icon="folder" aria-haspopup="dialog" onClick={opener("work")}>
        {t().myWork}
      </Button>
      <Button icon="link" aria-haspopup="dialog" onClick={opener("share")}>
        {t().share}
      </Button>
      {openDialog.value === "work" && <WorkDialog status={status} />}
      {openDialog.value === "share" && <ShareDialog lab={status.lab} />}
    </div>
  );
}
