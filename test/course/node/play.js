/**
 * Runs a program on `loop`, which is NodeLoop or real Node under the same names. A program is a
 * tree: each node is a callback that logs its id, makes the calls in its body, and then pauses.
 */
export function play(program, loop, log, pause) {
  const handles = new Map();

  function enter({ id, body }) {
    log(id);
    for (const node of body) call(node);
    pause();
  }

  function call(node) {
    const { id, call: name, ms, target } = node;
    const callback = () => enter(node);
    if (name.startsWith("clear")) loop[name](handles.get(target));
    else if (name === "io") loop.io(ms, callback);
    else if (name === "setInterval") repeat(node);
    else if (name === "setTimeout") handles.set(id, loop.setTimeout(callback, ms));
    else handles.set(id, loop[name](callback));
  }

  function repeat(node) {
    let runs = 0;
    const handle = loop.setInterval(() => {
      if (++runs === node.times) loop.clearInterval(handle);
      enter(node);
    }, node.ms);
    handles.set(node.id, handle);
  }

  enter(program);
}
