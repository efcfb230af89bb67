// What `#path` means in a browser. See "imports" in package.json.
export { basename, dirname, extname, isAbsolute, join, posix, relative, resolve, sep } from "pathe";
