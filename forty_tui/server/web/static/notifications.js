// The bar that turns notifications on and off. A browser asks for permission only after a real tap on
// the page's own button.

const PATH = "/notifications";
const DECLINED = "notifications declined";

const bar = document.querySelector("#notifications");
const [message, change, close] = bar.children;
const plain = document.body.classList.contains("plain") ? "?plain" : "";
const workers = navigator.serviceWorker;
let texts, standing, key;
let asked = 0;
let offering = false;

const registering = workers?.register(`/worker.js${plain}`);
registering?.catch(console.warn);
if (workers) workers.onmessage = ({ data }) => location.assign(data + plain);

async function request(method, body) {
  const answer = await fetch(PATH, { method, body: JSON.stringify(body) });
  if (!answer.ok) throw new Error(`${method} ${PATH}: ${answer.status}`);
  return answer;
}

async function pushManager() {
  await registering;
  return (await workers.ready).pushManager;
}

// They are on only if the club and the browser have the same subscription, as either may drop it.
async function findStanding() {
  if (!isSecureContext) return "insecure";
  if (!(workers && window.PushManager && window.Notification)) {
    return navigator.standalone === false ? "install" : "unable";
  }
  if (Notification.permission === "denied") return "blocked";
  const known = await (await request("GET")).json();
  const own = await (await pushManager()).getSubscription();
  key = known.key;
  return own && own.endpoint === known.endpoint ? "on" : "off";
}

async function start() {
  if ((await Notification.requestPermission()) !== "granted") return findStanding();
  const manager = await pushManager();
  await (await manager.getSubscription())?.unsubscribe();
  await request("PUT", await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  localStorage.removeItem(DECLINED);
  return "on";
}

async function stop() {
  await request("DELETE");
  await (await (await pushManager()).getSubscription())?.unsubscribe();
  return "off";
}

function failed(error) {
  console.warn(error);
  return "failed";
}

function show(found) {
  standing = found;
  bar.hidden = false;
  message.textContent = texts[standing];
  change.hidden = !["on", "off"].includes(standing);
  change.textContent = standing === "on" ? texts.stop : texts.start;
  close.textContent = texts.close;
}

function hide() {
  if (bar.contains(document.activeElement)) document.querySelector("#line, textarea").focus();
  bar.hidden = true;
}

bar.addEventListener("keydown", (event) => event.key === "Escape" && close.click());
change.onclick = async () => {
  show(await (standing === "on" ? stop() : start()).catch(failed));
  close.focus();
};
close.onclick = () => {
  close.focus(); // Safari gives none to a button that is clicked.
  if (standing !== "on" && standing !== "failed") localStorage.setItem(DECLINED, "yes");
  hide();
};

// `news` has the texts, how often the player has asked for the bar, and whether to offer it.
export async function followNotifications(news) {
  const [wasAsked, wasOffering] = [asked, offering];
  ({ texts = texts, asked = 0, offer: offering = false } = news ?? {});
  if (asked > wasAsked) {
    show(await findStanding().catch(failed));
    (change.hidden ? close : change).focus();
  } else if (offering && !wasOffering && !localStorage.getItem(DECLINED)) {
    const found = await findStanding().catch(failed);
    if (offering && ["off", "install"].includes(found)) show(found);
  } else if (wasOffering && !offering) {
    hide();
  }
}
