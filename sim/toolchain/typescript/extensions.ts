export const TYPESCRIPT_EXTENSIONS = [".ts", ".mts", ".js", ".mjs"];
