import { expect, test } from "vitest";
import { folderWith } from "../support/server.js";
import { MAIN, roll } from "./class.js";

const AT = "2025-03-01-22-29-43";

test.each([
  [
    "Canvas, anonymous",
    ["anon_x7Kp2_9001_main.ts", "LATE_anon_31415_9002_main.ts", "anon_x7Kp2_9003_notes.pdf"],
    ["anon_31415|31415", "anon_x7Kp2|x7Kp2"],
  ],
  [
    "Canvas, small ids",
    ["gilana_7_12_main.ts", "núñezjosé_LATE_42_13_main.ts"],
    ["gilana|7", "núñezjosé|42"],
  ],
  [
    "Canvas, an id like a year",
    [
      "gil_2025_1201_main.ts",
      "paz_2031_1207_main.ts",
      "rey_1987_1340_main.ts",
      "sol_2100_1341_main.ts",
      "uz_2101_1342_main.ts",
    ],
    ["gil|2025", "paz|2031", "rey|1987", "sol|2100", "uz|2101"],
  ],
  [
    "dates, not Canvas",
    [
      "ana_2025_0301_lab2.ts",
      "bea_2025_1201_lab2.ts",
      "eva_1_12_2025.ts",
      "luz_20250301_1030_lab2.ts",
    ],
    ["ana_2025_0301_lab2", "bea_2025_1201_lab2", "eva_1_12_2025", "luz_20250301_1030_lab2"],
  ],
  [
    "numbered tasks, not Canvas",
    [
      "lab_2_101_ana.ts",
      "lab_2_102_bea.ts",
      "Eva_100_200_x.ts",
      "gil_3_1_fin.ts",
      "paz_3_1_fin.ts",
    ],
    ["Eva_100_200_x", "gil_3_1_fin", "lab_2_101_ana", "lab_2_102_bea", "paz_3_1_fin"],
  ],
  [
    "Moodle, groups",
    [
      "Grupo A_7_assignsubmission_file/main.ts",
      "Default group_assignsubmission_file/main.ts",
      "Default group_assignsubmission_onlinetext/onlinetext.html",
      "Grupo B-Ana Gil_12_assignsubmission_file_/main.ts",
    ],
    ["Default group", "Grupo A|7", "Grupo B-Ana Gil|12"],
  ],
  [
    "Blackboard, underscores",
    [`Lab 2_ana_perez_attempt_${AT}_main.ts`, `Lab 2_luis_perez_attempt_${AT}_main.ts`],
    ["ana_perez|ana_perez", "luis_perez|luis_perez"],
  ],
  [
    "Blackboard, one first name",
    [`Lab_2_ana_gil_attempt_${AT}_main.ts`, `Lab_2_ana_paz_attempt_${AT}_main.ts`],
    ["ana_gil|ana_gil", "ana_paz|ana_paz"],
  ],
  [
    "Blackboard, other languages",
    [
      `Lab_final_a_poging_${AT}_main.ts`,
      `Lab_final_a_poging_${AT}.txt`,
      `Lab_final_b_forsøk_${AT}_main.ts`,
      `Lab_final_c_尝试_${AT}_main.ts`,
    ],
    ["a|a", "b|b", "c|c"],
  ],
  [
    "a time, not Blackboard",
    [`ana_perez_final_${AT}.ts`, `luis_perez_final_${AT}/main.ts`],
    [`ana_perez_final_${AT}`, `luis_perez_final_${AT}`],
  ],
  [
    "GitHub Classroom",
    ["lab-2-submissions/lab-2-ana-gil/main.ts", "lab-2-submissions/lab-2-bea/src/main.ts"],
    ["ana-gil|ana-gil", "bea|bea"],
  ],
  [
    "Google Classroom",
    [
      "Lab 2/Ana Gil - main.ts",
      "Lab 2/Ana Gil - pins.ts",
      "Lab 2/Lab 2 - Bea.ts",
      "Lab 2/Lab 2 - Eva.ts",
    ],
    ["Ana Gil", "Lab 2 - Bea", "Lab 2 - Eva"],
  ],
])("%s", async (_, names, students) => {
  const rows = await roll(folderWith(Object.fromEntries(names.map((name) => [name, MAIN]))));
  expect(rows.map((row) => row.split(": ")[0])).toEqual(students);
  for (const row of rows) expect(row).toMatch(/: [^:]*\.ts$/);
});
