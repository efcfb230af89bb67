// What a person sees whose link opens nothing.
import type { Request, Response } from "express";
import { card, page } from "../../../sim/exports/html/page.js";

const ERRORS = {
  unknown: {
    status: 404,
    en: [
      "This link leads to no class or bench",
      "Check that it is whole, or ask your teacher for yours.",
    ],
    es: [
      "Este enlace no lleva a ninguna clase ni a ningún puesto",
      "Comprueba que está completo, o pide el tuyo a tu docente.",
    ],
  },
  removed: {
    status: 410,
    en: [
      "Your teacher has removed this bench",
      "Your teacher still has its files. For a new bench, open the link to the class.",
    ],
    es: [
      "Tu docente ha quitado este puesto",
      "Tu docente conserva sus archivos. Para tener otro puesto, abre el enlace de la clase.",
    ],
  },
} as const;

export function sendErrorPage(
  request: Request,
  response: Response,
  why: keyof typeof ERRORS,
): void {
  const language = request.acceptsLanguages("en", "es") === "es" ? "es" : "en";
  const [title, remedy] = ERRORS[why][language];
  const kind = language === "es" ? "Clase" : "Class";
  const text = page({ language, kind, title, subtitle: "", body: card("warning", remedy) });
  response.status(ERRORS[why].status).vary("Accept-Language").send(text);
}
