// Forward each event to Python, and swap in the HTML that comes back. No mathematics is here.
const byId = (id) => document.getElementById(id);
const waiting = [];  // events that are not yet sent
const shown = {};  // the HTML of each part of the page
let sending = false, timer;

async function send(event) {
  // One request goes at a time. Of the moves that wait behind it, only the latest matters.
  const last = waiting.at(-1);
  const moves = event.kind === "drag" || event.kind === "rate";
  if (moves && last?.kind === event.kind) waiting.pop();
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
  timer = setTimeout(() => send({ kind: "look" }), reply?.busy ? 40 : 300);
}

function show(reply) {
  const focus = reply.focus ?? document.activeElement.id;
  document.body.style.minHeight = `${scrollY + innerHeight}px`;  // or a shorter page would scroll
  for (const [id, html] of Object.entries(reply.parts)) {
    if (shown[id] !== html) byId(id).innerHTML = shown[id] = html;
  }
  if (focus) byId(focus)?.focus({ preventScroll: true });
  if (!waiting.length) [byId("rate").value, byId("best").checked] = [reply.rate, reply.best];
}

for (const chart of [byId("data"), byId("bowl")]) {
  let press = null;  // where the hand came down, whether it holds something, and if it has moved
  const at = (event) => {
    const box = chart.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  chart.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const holds = Boolean(event.target.closest(".reach"));
    press = { down: event, holds, moved: false };
    chart.setPointerCapture(event.pointerId);  // on the chart, as what is inside gets replaced
    if (holds) send({ kind: "grab", chart: chart.id, at: at(event) });
  };
  chart.onmousedown = (event) => event.preventDefault();  // or it would take the focus away
  chart.addEventListener("touchstart", (event) => press?.holds && event.preventDefault());  // or scroll
  chart.onpointermove = (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const slip = event.pointerType === "mouse" ? 4 : 10;  // the pixels by which a tap may stray
    press.moved ||= Math.hypot(event.x - press.down.x, event.y - press.down.y) > slip;
    if (press.holds && press.moved) send({ kind: "drag", at: at(event) });
  };
  chart.onpointerup = (event) => {
    if (event.pointerId !== press?.down.pointerId || press.holds || press.moved) return;
    if (chart.id === "data") send({ kind: "click", at: at(press.down) });
  };
  chart.onlostpointercapture = (event) => {
    if (event.target === chart && event.isPrimary) press = null;
  };
  chart.onkeydown = (event) => {
    if (!/^(Arrow|Delete|Backspace|Enter| )/.test(event.key) || event.altKey) return;
    event.preventDefault();
    if (event.repeat && sending) return;  // a held key goes no faster than the picture
    send({ kind: "key", handle: event.target.id, key: event.key, shift: event.shiftKey });
  };
}
for (const kind of ["add", "delete", "reset"]) byId(kind).onclick = () => send({ kind });
byId("best").onchange = (event) => send({ kind: "best", value: event.target.checked });
byId("rate").oninput = (event) => send({ kind: "rate", value: event.target.valueAsNumber });
send({ kind: "look" });
