export const ON = "lamp on"; // ¿Sí?
