// Part of the service worker. Android's share sheet posts a file here, and it waits in a cache for the app to start.
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "POST" || request.url !== new URL("share", location.href).href) return;
  async function keep() {
    const cache = await caches.open("quantum-sheet:shared");
    await cache.put("share", new Response(await request.formData()));
    return Response.redirect("./#/characters", 303);
  }
  event.respondWith(keep());
});
