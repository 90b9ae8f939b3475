// The service worker. It shows notifications, and has no part in loading a page.

oninstall = () => skipWaiting();

onpush = (event) => {
  const { title, body, path } = event.data.json();
  const options = { body, data: path, tag: path, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(registration.showNotification(title, options));
};

onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
};

// The plain page registers this script with ?plain, and so is the one that opens.
async function goTo(path) {
  const [page] = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!page) return clients.openWindow(path + location.search);
  page.postMessage(path);
  return page.focus();
}
