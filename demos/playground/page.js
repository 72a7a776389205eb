// Forward each event to Python, and swap in the HTML that comes back. No mathematics is here.
const byId = (id) => document.getElementById(id);
const waiting = [];  // events that are not yet sent
const shown = {};  // the HTML of each part of the page
let sending = false, swapping = false, held = null, pressed = null, timer;

async function send(event) {
  // One request goes at a time. Of the moves that wait behind it, only the latest matters.
  const last = waiting.at(-1);
  const moves = event.kind === "drag" || event.kind === "rate";
  if (moves && last?.kind === event.kind && last.handle === event.handle) waiting.pop();
  waiting.push(event);
  if (sending) return;
  sending = true;
  clearTimeout(timer);
  let reply;
  while (waiting.length) {
    const request = fetch("/event", { method: "POST", body: JSON.stringify(waiting.shift()) });
    reply = await request.then((response) => response.json()).catch(() => null);
    byId("stopped").hidden = Boolean(reply);
    document.querySelector("main").inert = !reply;
    if (reply) show(reply);
  }
  sending = false;
  // Look again, in case the file is saved: soon if the learner's code is at work.
  timer = setTimeout(() => send({ kind: "look" }), reply?.busy ? 40 : 1000);
}

function show(reply) {
  const focused = document.activeElement.id;
  swapping = true;
  for (const [id, html] of Object.entries(reply.parts)) {
    if (shown[id] !== html) byId(id).innerHTML = shown[id] = html;
  }
  if (focused) byId(focused)?.focus({ preventScroll: true });
  swapping = false;
  if (reply.focus) byId(reply.focus)?.focus();
  if (!waiting.length) [byId("rate").value, byId("best").checked] = [reply.rate, reply.best];
}

for (const chart of [byId("data"), byId("bowl")]) {
  const handleOf = (event) => event.target.closest("[data-handle]")?.dataset.handle;
  const at = (event) => {
    const box = chart.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  chart.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    held = handleOf(event);
    pressed = held ? null : chart;
    chart.setPointerCapture(event.pointerId);  // on the chart, as what is inside gets replaced
    if (held) byId(held).focus({ preventScroll: true });
  };
  chart.onmousedown = (event) => event.preventDefault();  // or it would take the focus away
  chart.addEventListener("touchstart", (event) => held && event.preventDefault());  // or scroll
  chart.onpointermove = (event) => {
    if (held && event.isPrimary) send({ kind: "drag", handle: held, at: at(event) });
  };
  chart.onpointerup = (event) => {
    if (pressed === byId("data") && event.isPrimary) send({ kind: "click", at: at(event) });
  };
  chart.onlostpointercapture = (event) => {
    if (event.target === chart && event.isPrimary) held = pressed = null;
  };
  chart.addEventListener("focusin", (event) => {
    if (!swapping) send({ kind: "choose", handle: handleOf(event) });
  });
  chart.onkeydown = (event) => {
    if (!/^(Arrow|Delete|Backspace)/.test(event.key) || event.altKey) return;
    event.preventDefault();
    send({ kind: "key", handle: handleOf(event), key: event.key, shift: event.shiftKey });
  };
}
for (const kind of ["add", "delete", "reset"]) byId(kind).onclick = () => send({ kind });
byId("best").onchange = (event) => send({ kind: "best", value: event.target.checked });
byId("rate").oninput = (event) => send({ kind: "rate", value: event.target.valueAsNumber });
send({ kind: "look" });
