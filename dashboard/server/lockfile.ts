// Import proper-lockfile from here. It ends the process at any fatal signal that has no other
// listener, and this signal, which comes when a file passes a size limit, must only fail that write.
process.on("SIGXFSZ", () => {});

export { lock, lockSync } from "proper-lockfile";
